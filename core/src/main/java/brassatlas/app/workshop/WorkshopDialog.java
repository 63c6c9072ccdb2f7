package brassatlas.app.workshop;

/** The dialog that is open over the workshop. */
public enum WorkshopDialog {
    NONE,
    MENU,
    NEW,
    PASTE,
    EXPORT,
    PRINT,
    GUIDE
}
