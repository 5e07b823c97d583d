"""Opens Recreo's window, but makes «Compartir con la clase» listen on loopback only."""

from recreo.__main__ import main
from recreo.teacher import hosting

if __name__ == "__main__":
    hosting.HOST = "127.0.0.1"
    main()
