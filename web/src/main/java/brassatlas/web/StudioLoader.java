package brassatlas.web;

import brassatlas.screen.Host;
import brassatlas.screen.Place;
import brassatlas.web.dom.Dom;
import brassatlas.web.shell.Address;
import brassatlas.web.shell.LoadingScreen;
import brassatlas.web.shell.Screen;
import brassatlas.web.shell.Shell;
import brassatlas.web.site.SiteFiles;

/** Loads the studio when one of its routes is first visited, and stands in for it until it is there. */
final class StudioLoader {
    private enum State {
        ABSENT,
        LOADING,
        FAILED,
        LOADED
    }

    private final Shell shell;
    private final Screen standIn;
    private State state = State.ABSENT;

    StudioLoader(Shell shell, Host host) {
        this.shell = shell;
        this.standIn = new LoadingScreen(host, () -> state == State.FAILED, this::loadIfNeeded);
    }

    void start() {
        Dom.window().addEventListener("hashchange", event -> loadIfNeeded());
        loadIfNeeded();
    }

    private void loadIfNeeded() {
        if (state == State.LOADED || Address.current().place().bundle() != Place.Bundle.STUDIO) {
            return;
        }
        shell.standIn(standIn);
        if (state != State.LOADING) {
            state = State.LOADING;
            SiteFiles.loadBundle("studio", this::loaded, () -> {
                state = State.FAILED;
                shell.redraw();
            });
        }
    }

    private void loaded() {
        state = State.LOADED;
        shell.withdraw(standIn);
    }
}
