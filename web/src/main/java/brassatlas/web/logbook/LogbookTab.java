package brassatlas.web.logbook;

import brassatlas.web.dom.Node;

/** What one of the logbook's tabs shows. */
interface LogbookTab {
    Node view();

    /** The page has come back into view, or another tab has written. */
    void refresh();
}
