// Tells a browser that is too old for the pages so, in the sentence of this script's data-sentence.
// It is no module, and keeps to ES5, so that every browser can run it.

if (!("noModule" in document.createElement("script") && [].flat && window.AbortController)) {
  document.body.textContent = document.querySelector("script[data-sentence]").getAttribute("data-sentence");
  document.body.style.padding = "1em";
}
