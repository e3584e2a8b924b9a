"""`python -m bot` is `carteado`."""

from bot.cli import main

if __name__ == "__main__":
    main()
