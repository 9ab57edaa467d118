"""A program that opens one empty window of Qt WebEngine, with whichever PyQt is on the path."""

import sys
from importlib import import_module

pyqt, width, height = sys.argv[1:]
web = import_module(f"{pyqt}.QtWebEngineWidgets")
application = import_module(f"{pyqt}.QtWidgets").QApplication(["browser"])
window = web.QWebEngineView()
window.resize(int(width), int(height))
window.setHtml("")
window.show()
application.exec()
