package brassatlas.web.shell;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Host;
import brassatlas.app.Route;
import brassatlas.text.ShellWords;
import brassatlas.web.dom.Node;
import brassatlas.web.platform.Capabilities;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;

/** A link for the player to send: its address in a read-only field, and the ways to send it. */
public final class LinkNodes {
    private LinkNodes() {}

    /** {@code title} goes with the link to the system's share sheet. {@code otherWays} are more buttons. */
    public static Node of(Host host, String title, Route route, Node... otherWays) {
        String url = Address.url(route);
        boolean canShare = Capabilities.canShare();
        Node ways = div(
                "link-ways",
                when(
                        canShare,
                        () -> Controls.labelled(
                                "button primary",
                                Icon.SHARE,
                                translated(ShellWords.SEND_LINK),
                                () -> host.share(title, route))),
                button(canShare ? "button" : "button primary", () -> host.copy(url), translated(ShellWords.COPY_LINK)));
        Node field =
                Controls.copyable("input", translated(ShellWords.LINK), url).attr("dir", "ltr");
        return div("stack link-to-send", field, ways.add(otherWays));
    }
}
