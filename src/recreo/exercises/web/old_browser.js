// Replaces the page with the sentence in this script's data-sentence, if the browser is too old for Recreo. It is not a
// module, and keeps to ES5, so that every browser can run it.

if (!("noModule" in document.createElement("script") && [].flat && window.AbortController)) {
  document.body.textContent = document.querySelector("script[data-sentence]").getAttribute("data-sentence");
  document.body.style.padding = "1em";
}
