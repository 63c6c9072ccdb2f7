package brassatlas.web.logbook;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.logbook.OpenPresenter;
import brassatlas.text.HomeWords;
import brassatlas.text.ImportWords;
import brassatlas.text.OpenWords;
import brassatlas.text.OpeningWords;
import brassatlas.text.ReadingWords;
import brassatlas.web.board.ReadingNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.PendingImport;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Frame;
import brassatlas.web.ui.Pages;
import org.teavm.jso.JSObject;

/** Draws an {@link OpenPresenter}, and gives it what another screen has handed over. */
public final class OpenScreen implements Screen {

    private final Host host;
    private final OpenPresenter open;

    public OpenScreen(Services services, Route route) {

        host = services.host();
        open = new OpenPresenter(services);
        JSObject file = PendingImport.takeFile();

        if (file != null) {
            PickedFiles.open(file, open);
        } else if (route.place() == Place.CONTINUE) {
            open.openProgress(route);
        }
    }

    @Override
    public String title() {
        return translated(OpenWords.TITLE);
    }

    @Override
    public Node view() {
        if (open.isFollowingLink()) {
            return Pages.waitingPage(title(), translated(ImportWords.WORKING), Controls.cancel(this::back));
        }
        Node box = Controls.field(
                        "textarea", translated(HomeWords.OPEN_NAME), open.box().text(), open::type)
                .attr("rows", 6)
                .attr("autocapitalize", "off")
                .attr("placeholder", translated(HomeWords.OPEN_PLACEHOLDER));
        return Frame.page(
                Frame.Section.HOME,
                Frame.head(this::back, title(), translated(OpenWords.SUBTITLE)),
                ReadingNodes.outcome(open.box()),
                when(
                        !open.offers().isEmpty(),
                        () -> div("card stack").role("status").addEach(open.offers(), this::offer)),
                when(open.workshop(), route -> link("button", route, translated(OpeningWords.MEND))),
                when(open.importFlow(), flow -> ImportNodes.of(flow, host)),
                div("saves-box", box),
                open.isBusy() ? checking() : buttons(),
                paragraph("quiet for-keyboards", translated(OpenWords.DROP)),
                element(
                        "section",
                        "stack",
                        element("h2", "ruled", translated(OpenWords.FORMS_TITLE)),
                        Pages.points("ul", translated(OpenWords.FORMS)),
                        element("pre", "saves-example", translated(OpenWords.EXAMPLE))));
    }

    @Override
    public void leave() {
        open.cancel();
    }

    private Node offer(OpenPresenter.Offer offer) {
        return div(
                "stack",
                paragraph("", ReadingWords.oneAnswerAs(offer.operation())),
                link("button primary", offer.route(), ReadingWords.playAs(offer.operation())));
    }

    private Node buttons() {
        return div(
                "saves-buttons",
                PickedFiles.chooser(translated(OpenWords.CHOOSE_FILE), file -> PickedFiles.open(file, open)),
                button("button", () -> PickedFiles.paste(open), translated(OpenWords.PASTE)),
                button("button primary", () -> open.open(open.box().text()), translated(HomeWords.OPEN)));
    }

    /** Cancel stands in Open's place, so that the focus stays where it was. */
    private Node checking() {
        return div(
                "saves-buttons",
                paragraph("spread", translated(OpenWords.CHECKING)).role("status"),
                nothing(),
                Controls.cancel(open::cancel));
    }
}
