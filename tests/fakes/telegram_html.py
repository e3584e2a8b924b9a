"""Reads a message's HTML as Telegram does, and refuses what it would."""

from html.parser import HTMLParser


class Html(HTMLParser):
    def __init__(self, server, raw):
        super().__init__()
        self.text, self._server, self._open = "", server, []
        self.feed(raw)
        self.close()
        server._require(not self._open, f"can't parse entities: {raw}")

    def handle_starttag(self, tag, attributes):
        self._server._require(tag in ("b", "i", "a", "code"), f"unsupported tag {tag}")
        self._open.append(tag)

    def handle_endtag(self, tag):
        self._server._require(self._open and self._open.pop() == tag, f"unmatched tag {tag}")

    def handle_data(self, data):
        self.text += data
