package brassatlas.web.play;

import brassatlas.app.Route;
import brassatlas.web.shell.BrowserHost;
import brassatlas.web.shell.Shell;

/** A frame shares its history with the page around it, so an embedded board goes nowhere. */
public final class EmbedHost extends BrowserHost {
    public EmbedHost(Shell shell) {
        super(shell);
    }

    @Override
    public void go(Route route) {}

    @Override
    public void redirect(Route route) {}

    @Override
    public void rewriteAddress(Route route) {}

    @Override
    public void back(Route fallback) {}

    @Override
    public void up(Route parent) {}

    @Override
    public void remember(String text) {}

    @Override
    public String remembered() {
        return "";
    }
}
