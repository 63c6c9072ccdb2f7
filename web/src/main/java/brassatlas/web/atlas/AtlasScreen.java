package brassatlas.web.atlas;

import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.catalog.Atlas;
import brassatlas.catalog.Chart;
import brassatlas.puzzle.Game;
import brassatlas.save.Progress;
import brassatlas.screen.Host;
import brassatlas.screen.Place;
import brassatlas.screen.Route;
import brassatlas.screen.Services;
import brassatlas.screen.atlas.AtlasPresenter;
import brassatlas.screen.deal.BoardSupply;
import brassatlas.text.AtlasWords;
import brassatlas.text.NewWords;
import brassatlas.text.PlayWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.RuleWords;
import brassatlas.text.ShellWords;
import brassatlas.web.deal.NewDialog;
import brassatlas.web.dom.Node;
import brassatlas.web.offline.Updates;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import java.util.List;

/** Draws an {@link AtlasPresenter}. */
public final class AtlasScreen implements Screen {
    private final Host host;
    private final AtlasPresenter atlas;

    public AtlasScreen(Services services, BoardSupply supply) {
        this.host = services.host();
        this.atlas = new AtlasPresenter(services, supply);
    }

    @Override
    public String title() {
        return AtlasWords.TITLE;
    }

    @Override
    public Node view() {
        if (atlas.hasFailed()) {
            return Pages.failure(
                    title(),
                    ShellWords.NOT_LOADED,
                    this::back,
                    button("button primary", atlas::load, ShellWords.TRY_AGAIN));
        }
        Node header = Pages.header(
                title(),
                AtlasWords.finished(atlas.finishedCount()),
                this::back,
                link("icon-button", Place.HELP.route(Game.MATHRAX.id()), Icon.BOOK.node())
                        .named(RuleWords.HOW_TO_PLAY),
                button("button small", () -> atlas.showNew(true), PlayWords.NEW));
        List<AtlasPresenter.Entry> entries = atlas.entries();
        return Pages.page(
                header,
                Updates.card(),
                div("progress").attr("style", filled(atlas.finishedCount(), Atlas.CHART_COUNT)),
                Controls.choice(
                        NewWords.SIZE,
                        AtlasPresenter.SIZES,
                        atlas.size(),
                        PuzzleWords::size,
                        size -> true,
                        atlas::choose),
                entries.isEmpty()
                        ? Pages.waiting(AtlasWords.LOADING)
                        : div("charts").addEach(entries, AtlasScreen::chart),
                when(!entries.isEmpty(), () -> paragraph("quiet legend", AtlasWords.LEGEND)),
                atlas.newBoard().map(board -> NewDialog.of(board, this::leave)).orElse(nothing()));
    }

    @Override
    public void back() {
        host.up(Place.HOME.route());
    }

    @Override
    public void onPageEvent(PageEvent event) {
        if (event == PageEvent.STORAGE_CHANGED) {
            atlas.load();
        }
    }

    @Override
    public void leave() {
        atlas.showNew(false);
    }

    private static Node chart(AtlasPresenter.Entry entry) {
        Chart chart = entry.chart();
        Progress progress = entry.progress();
        String look = progress.isFinished() ? " brass" : progress.kind() == Progress.Kind.IN_PROGRESS ? " begun" : "";
        Node tile = link(
                "button chart" + look,
                Route.chart(chart.number()),
                element("span", "unseen", AtlasWords.spoken(entry)),
                element("b", "", String.valueOf(chart.number())).silent(),
                element("small", "", AtlasWords.status(entry)).silent());
        entry.fastest()
                .ifPresent(fastest -> tile.add(
                        element("small", "fastest", AtlasWords.fastest(fastest)).silent(),
                        element("small", "", element("bdi", "", fastest.name()))
                                .attr("title", fastest.name())
                                .silent()));
        return tile.attr("style", filled(entry.entered(), entry.toEnter()));
    }

    private static String filled(int part, int whole) {
        return "--filled:" + (100 * part + whole - 1) / whole + "%";
    }
}
