package brassatlas.web.logbook;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.logbook.SavesPresenter;
import brassatlas.app.play.Assignment;
import brassatlas.drawing.BoardView;
import brassatlas.store.Inventory;
import brassatlas.store.SaveStatus;
import brassatlas.store.Summary;
import brassatlas.text.ReviewWords;
import brassatlas.text.SaveWords;
import brassatlas.text.SavesWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.platform.BrowserTime;
import brassatlas.web.shell.PendingImport;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import java.util.List;

/** Draws a {@link SavesPresenter}. */
final class SavesTab implements LogbookTab {
    private final Services services;
    private final SavesPresenter saves;
    private final Runnable onDeleted;

    SavesTab(Services services, Inventory inventory, Runnable onDeleted) {
        this.services = services;
        this.onDeleted = onDeleted;
        saves = new SavesPresenter(services, inventory);
    }

    @Override
    public Node view() {
        return div(
                "stack",
                when(saves.status() != SaveStatus.SAVED, () -> Pages.alert(SaveWords.held(saves.status()))),
                backup(),
                saves.total() == 0 ? Pages.emptyState(paragraph("", translated(SavesWords.NONE))) : list(),
                when(saves.deleting(), this::deleteDialog));
    }

    @Override
    public void refresh() {
        saves.refresh();
    }

    private Node backup() {
        return div(
                "saves-backup",
                paragraph("quiet", translated(SavesWords.BACKUP)),
                div(
                        "saves-buttons",
                        button("button", saves::backUp, translated(SaveWords.BACK_UP)),
                        PickedFiles.chooser(translated(SavesWords.RESTORE), PendingImport::openFile)));
    }

    private Node list() {
        Node filters = Controls.choice(
                translated(SavesWords.SHOW),
                List.of(SavesPresenter.Filter.values()),
                saves.filter(),
                filter -> SavesWords.filter(
                        filter == SavesPresenter.Filter.ALL, filter == SavesPresenter.Filter.FINISHED),
                saves::setFilter);
        return div(
                "stack",
                filters,
                element("ul", "saves-list").addEach(saves.items(), item -> cached(item, () -> row(item))),
                when(
                        saves.items().isEmpty(),
                        () -> Pages.emptyState(paragraph("", translated(SavesWords.NONE_LIKE_THAT)))),
                when(
                        saves.remaining() > 0,
                        () -> button("button", saves::showMore, SavesWords.showMore(saves.remaining()))));
    }

    private Node row(Inventory.Item item) {
        boolean deletable = !(item instanceof Inventory.Sound sound && sound.hasChartTime());
        Node tools = div(
                "saves-tools",
                when(
                        item instanceof Inventory.Sound sound && sound.hasReplay(),
                        () -> link("icon-button", Place.REPLAY.route(item.name()), Icon.PLAY.node())
                                .named(SavesWords.action(translated(ReviewWords.REPLAY), item))
                                .attr("title", translated(ReviewWords.REPLAY))),
                Controls.iconButton(
                        Icon.DOWNLOAD,
                        SavesWords.action(translated(SaveWords.DOWNLOAD_COPY), item),
                        () -> saves.download(item)),
                when(
                        deletable,
                        () -> Controls.iconButton(
                                Icon.DELETE,
                                SavesWords.action(translated(SavesWords.DELETE), item),
                                () -> saves.askToDelete(item))));
        return item instanceof Inventory.Sound sound
                ? element("li", "", board(sound), tools)
                : element("li", "saves-unreadable", unreadable((Inventory.Unreadable) item), tools);
    }

    private Node board(Inventory.Sound sound) {
        Summary board = sound.summary();
        return link(
                "tile",
                Route.of(board.origin(), board.puzzle()),
                BoardNodes.thumbnail(BoardView.of(board.puzzle()).entries(board.digits())),
                div(
                        "",
                        heading(2, Assignment.of(board).map(Assignment::title).orElse(SavesWords.heading(board))),
                        paragraph(
                                "quiet",
                                SavesWords.kind(
                                        board,
                                        BrowserTime.dayAt(board.played()),
                                        services.time().today())),
                        paragraph("quiet", SavesWords.progress(sound))));
    }

    private static Node unreadable(Inventory.Unreadable item) {
        return div(
                "tile", div("", heading(2, SavesWords.name(item)), paragraph("quiet", SavesWords.fault(item.fault()))));
    }

    private Node deleteDialog(Inventory.Item item) {
        return Dialogs.confirm(
                translated(SavesWords.DELETE_TITLE),
                SavesWords.deleteQuestion(item),
                translated(SavesWords.DELETE),
                () -> {
                    saves.confirmDelete();
                    onDeleted.run();
                },
                () -> saves.askToDelete(null));
    }
}
