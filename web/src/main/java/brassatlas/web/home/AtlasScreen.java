package brassatlas.web.home;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.app.Services;
import brassatlas.app.home.AtlasBookmark;
import brassatlas.app.home.AtlasPresenter;
import brassatlas.app.home.AtlasPresenter.Entry;
import brassatlas.app.play.BoardSupply;
import brassatlas.game.Constellation;
import brassatlas.input.ControllerButton;
import brassatlas.input.Direction;
import brassatlas.input.Key;
import brassatlas.puzzle.Game;
import brassatlas.store.Storage;
import brassatlas.text.AtlasWords;
import brassatlas.text.NewWords;
import brassatlas.text.PlayWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.RuleWords;
import brassatlas.web.dom.Dom;
import brassatlas.web.dom.DomElement;
import brassatlas.web.dom.Node;
import brassatlas.web.platform.BrowserStorage;
import brassatlas.web.play.NewDialog;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Extras;
import brassatlas.web.ui.Frame;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.teavm.jso.JSBody;

/**
 * Draws an {@link AtlasPresenter} as a star map. Opening a chart starts its clock, so a finger first chooses
 * a star, as hovering or the focus does, and then opens it.
 */
public final class AtlasScreen implements Screen {
    /** Not a document, since a backup has no use for it. */
    private static final String BOOKMARK = "atlas-bookmark";

    private final Storage storage = new BrowserStorage();
    private final Host host;
    private final AtlasPresenter atlas;
    private boolean scrollDue = true;
    private boolean tapOpens;
    private boolean showingTimes;

    public AtlasScreen(Services services, BoardSupply supply) {
        this.host = services.host();
        this.atlas = new AtlasPresenter(
                services, supply, AtlasBookmark.parse(Objects.requireNonNullElse(storage.get(BOOKMARK), "")));
    }

    @Override
    public String title() {
        return translated(AtlasWords.TITLE);
    }

    @Override
    public Node view() {
        if (atlas.hasFailed()) {
            return Pages.notLoadedPage(title(), this::back, atlas::load);
        }
        return Frame.around(
                Frame.Section.ATLAS,
                "atlas sky",
                header(),
                atlas.selected().isEmpty() ? Pages.waiting(translated(AtlasWords.LOADING)) : constellations(),
                when(atlas.selected(), entry -> TimesNodes.card(entry, atlas.replay(), host)),
                when(showingTimes, () -> TimesNodes.dialog(atlas.entries(), () -> showingTimes = false)),
                when(
                        atlas.newBoard(),
                        board -> Extras.dialog(() -> NewDialog.of(board, this::closeNew), this::closeNew)));
    }

    @Override
    public void back() {
        host.up(Place.HOME.route());
    }

    @Override
    public boolean onKey(Key key) {
        return !key.alt() && !key.control() && key.direction().map(this::step).orElse(false);
    }

    @Override
    public boolean onController(ControllerButton button) {
        if (button == ControllerButton.LEFT_SHOULDER || button == ControllerButton.RIGHT_SHOULDER) {
            chooseSize(atlas.size() + (button == ControllerButton.LEFT_SHOULDER ? -1 : 1));
            return true;
        }
        return button.direction().map(this::step).orElse(false);
    }

    @Override
    public void onPageEvent(PageEvent event) {
        if (event == PageEvent.STORAGE_CHANGED) {
            atlas.load();
        } else if (event == PageEvent.HIDDEN) {
            keepBookmark();
        }
    }

    @Override
    public void leave() {
        atlas.showNew(false);
        keepBookmark();
    }

    private void closeNew() {
        atlas.showNew(false);
    }

    private Node header() {
        return element(
                "header",
                "atlas-head",
                div("titles", heading(1, title()), paragraph("subtitle", AtlasWords.finished(atlas.finishedCount()))),
                link("icon-button", Place.HELP.route(Game.MATHRAX.id()), Icon.BOOK.node())
                        .named(translated(RuleWords.HOW_TO_PLAY))
                        .attr("title", translated(RuleWords.HOW_TO_PLAY)),
                Controls.iconButton(Icon.NEW, translated(PlayWords.NEW), () -> atlas.showNew(true)),
                div(
                        "atlas-sizes",
                        Controls.choice(
                                translated(NewWords.SIZE),
                                AtlasPresenter.SIZES,
                                atlas.size(),
                                PuzzleWords::size,
                                this::chooseSize),
                        button("button plain", () -> showingTimes = true, translated(AtlasWords.TIMES))));
    }

    private Node constellations() {
        List<Entry> entries = atlas.entries();
        Node constellations = div("constellations of-" + entries.size() / Constellation.STARS);
        for (int first = 0; first < entries.size(); first += Constellation.STARS) {
            List<Entry> charts = new ArrayList<>(entries.subList(first, first + Constellation.STARS));
            int selected = Constellation.of(selected())
                            == Constellation.of(charts.get(0).chart().number())
                    ? selected()
                    : 0;
            constellations.add(cached(List.of(charts, selected), () -> ConstellationNodes.of(charts, selected)));
        }
        return constellations
                .key(PuzzleWords.size(atlas.size()))
                .on("pointermove", event -> {
                    if (event.getPointerType().equals("mouse")) {
                        atlas.select(chartAt(event.getTarget()));
                    }
                })
                .on(
                        "pointerdown",
                        event -> tapOpens =
                                event.getPointerType().equals("mouse") || chartAt(event.getTarget()) == selected())
                .on("focusin", event -> atlas.select(chartAt(event.getTarget())))
                .on("click", event -> {
                    if (atlas.select(chartAt(event.getTarget())) && !tapOpens && !event.isBare()) {
                        event.preventDefault();
                    }
                })
                .afterDraw(drawn -> {
                    if (scrollDue) {
                        scrollDue = false;
                        showConstellation(star(selected()));
                    }
                });
    }

    private void chooseSize(int size) {
        atlas.choose(size);
        scrollDue = true;
    }

    /** Sideways is the next chart, and up or down the next constellation. From the heading, any way leads to the chosen star. */
    private boolean step(Direction direction) {
        int from = chartAt(Dom.focused());
        int stride =
                direction.dy() == 0 ? (direction == Direction.LEFT ? -1 : 1) : direction.dy() * Constellation.STARS;
        boolean moves = from == 0 ? selected() != 0 && Dom.focused().matches("body, h1") : atlas.select(from + stride);
        if (moves) {
            star(selected()).focus();
        } else if (from != 0 && direction.dy() != 0) {
            find(direction == Direction.UP ? ".atlas-sizes [aria-pressed=true]" : ".chosen button")
                    .focus();
            return true;
        }
        return moves;
    }

    private int selected() {
        return atlas.selected().map(entry -> entry.chart().number()).orElse(0);
    }

    private void keepBookmark() {
        // Losing it to full storage costs nothing.
        storage.set(BOOKMARK, atlas.bookmark().text());
    }

    private static DomElement star(int chart) {
        return find("[data-chart='" + chart + "']");
    }

    private static DomElement find(String selector) {
        return Objects.requireNonNull(Dom.root().querySelector(selector));
    }

    /** 0 outside the stars. */
    @JSBody(
            params = "element",
            script = "var star = element.closest('[data-chart]'); return star ? +star.dataset.chart : 0;")
    private static native int chartAt(DomElement element);

    /** If it has to scroll at all, it brings the constellation to the top. */
    @JSBody(params = "star", script = """
            var section = star.closest('section'), before = scrollY;
            section.scrollIntoView({block: 'nearest'});
            if (scrollY !== before) section.scrollIntoView();
            star.scrollIntoView({block: 'nearest'});""")
    private static native void showConstellation(DomElement star);
}
