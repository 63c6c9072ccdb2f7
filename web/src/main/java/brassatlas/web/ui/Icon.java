package brassatlas.web.ui;

import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.path;
import static brassatlas.web.dom.Html.svg;

import brassatlas.web.dom.Node;

/** Line icons on a 24 × 24 grid. */
public enum Icon {
    STAR("M12 3q1.2 7.8 9 9-7.8 1.2-9 9-1.2-7.8-9-9 7.8-1.2 9-9z"),
    BARS("M4 20v-8h3v8zM10.5 20V4h3v16zM17 20V9h3v11z"),
    BACK("M15 5l-7 7 7 7"),
    FORWARD("M9 5l7 7-7 7"),
    CLOSE("M6 6l12 12M18 6L6 18"),
    MENU("M4.5 12h1M11.5 12h1M18.5 12h1M5 11.5v1M12 11.5v1M19 11.5v1"),
    UNDO("M9 5L4 10l5 5M4 10h11a4.5 4.5 0 010 9h-4"),
    REDO("M15 5l5 5-5 5M20 10H9a4.5 4.5 0 000 9h4"),
    NOTES("M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5"),
    BRUSH("M21 3l-9 7 2.5 2.5zM10 13c-5-1-3 6-7 7 6 2 10-1 8.5-5.5z"),
    ERASE("M9 5h12v14H9l-6-7zM12 9l5 6M17 9l-5 6"),
    CHECK("M4 13l5 5L20 7"),
    HINT("M9.5 21h5M9 17.5v-2a6.5 6.5 0 116 0v2z"),
    INSPECT("M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 00-13 0M15.5 15.5L21 21"),
    ENLARGE("M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6"),
    SHRINK("M20 10h-6V4M14 10l6-6M4 14h6v6M10 14l-6 6"),
    LOCK("M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3"),
    SELECT("M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M9 12h6M12 9v6"),
    SUPPOSE("M12 21v-9L6 4M12 12l6-8"),
    COLOUR("M12 3c4 5 6.5 8 6.5 11.5a6.5 6.5 0 01-13 0C5.5 11 8 8 12 3z"),
    PAUSE("M9 5v14M15 5v14"),
    PLAY("M8 5l11 7-11 7z"),
    RESTART("M4 4v5h5M4.6 9A8 8 0 114 13"),
    NEW("M12 5v14M5 12h14"),
    SHARE("M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2"),
    PRINT("M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z"),
    DOWNLOAD("M12 3v12M7 10l5 5 5-5M4 20h16"),
    DELETE("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"),
    SETTINGS("M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 104 0 2 2 0 00-4 0M7 17a2 2 0 104 0 2 2 0 00-4 0"),
    BOOK("M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14"),
    COMPASS("M12 2v2M10 6a2 2 0 104 0 2 2 0 00-4 0M11 8L5 21M13 8l6 13M5 14q7 5 14 0"),
    GRID("M4 4h16v16H4zM4 12h16M12 4v16"),
    CAMERA("M3 7h4l2-3h6l2 3h4v12H3zM8.5 12.5a3.5 3.5 0 107 0 3.5 3.5 0 00-7 0"),
    PICTURE("M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15 9h.5"),
    FLAG("M6 21V4h13l-3 4.5 3 4.5H6");

    private final String path;

    Icon(String path) {
        this.path = path;
    }

    public Node node() {
        return cached(this, () -> svg(pointsAlongTheText() ? "icon mirrored" : "icon", 24, path("", path)));
    }

    private boolean pointsAlongTheText() {
        return this == BACK || this == FORWARD || this == UNDO || this == REDO;
    }
}
