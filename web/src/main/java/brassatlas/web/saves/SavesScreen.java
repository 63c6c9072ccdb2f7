package brassatlas.web.saves;

import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.cached;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.save.Inventory;
import brassatlas.save.Summary;
import brassatlas.screen.Place;
import brassatlas.screen.Route;
import brassatlas.screen.Services;
import brassatlas.screen.board.BoardView;
import brassatlas.screen.saves.SavesPresenter;
import brassatlas.text.SaveWords;
import brassatlas.text.SavesWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Handover;
import brassatlas.web.shell.Screen;
import brassatlas.web.shell.Shell;
import brassatlas.web.storage.BrowserTime;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import java.util.List;

/** Draws a {@link SavesPresenter}. */
public final class SavesScreen implements Screen {
    private final Services services;
    private final SavesPresenter saves;

    public SavesScreen(Services services) {
        this.services = services;
        saves = new SavesPresenter(services);
    }

    @Override
    public String title() {
        return SavesWords.TITLE;
    }

    @Override
    public Node view() {
        return Pages.page(
                Pages.header(title(), SavesWords.total(saves.total()), this::back),
                backup(),
                saves.total() == 0 ? Pages.emptyState(paragraph("", SavesWords.NONE)) : list(),
                saves.deleting().map(this::deleteDialog).orElse(nothing()));
    }

    @Override
    public void back() {
        services.host().up(Place.HOME.route());
    }

    @Override
    public void onPageEvent(PageEvent event) {
        // A hidden list would be made again for every move in another tab; it is told again when it is shown.
        if (event == PageEvent.STORAGE_CHANGED && !Shell.isHidden()) {
            saves.refresh();
        }
    }

    private Node backup() {
        boolean due = saves.isBackupDue();
        return div(
                "card saves-backup",
                paragraph(due ? "" : "quiet", due ? SaveWords.BACKUP_SUGGESTION : SavesWords.BACKUP),
                div(
                        "saves-buttons",
                        button(due ? "button primary" : "button", saves::backUp, SaveWords.BACK_UP),
                        PickedFiles.chooser(SavesWords.RESTORE, Handover::openFile)));
    }

    private Node list() {
        Node filters = Controls.choice(
                SavesWords.SHOW,
                List.of(SavesPresenter.Filter.values()),
                saves.filter(),
                filter -> SavesWords.filter(
                        filter == SavesPresenter.Filter.ALL, filter == SavesPresenter.Filter.FINISHED),
                filter -> true,
                saves::setFilter);
        return div(
                "stack",
                filters,
                element("ul", "saves-list").addEach(saves.items(), item -> cached(item, () -> row(item))),
                when(saves.items().isEmpty(), () -> Pages.emptyState(paragraph("", SavesWords.NONE_LIKE_THAT))),
                when(
                        saves.remaining() > 0,
                        () -> button("button", saves::showMore, SavesWords.showMore(saves.remaining()))));
    }

    private Node row(Inventory.Item item) {
        boolean deletable = !(item instanceof Inventory.Sound sound && sound.hasChartTime());
        Node tools = div(
                "saves-tools",
                Controls.iconButton(
                        Icon.DOWNLOAD, SavesWords.action(SaveWords.DOWNLOAD_COPY, item), () -> saves.download(item)),
                when(
                        deletable,
                        () -> Controls.iconButton(
                                Icon.DELETE,
                                SavesWords.action(SavesWords.DELETE, item),
                                () -> saves.askToDelete(item))));
        return item instanceof Inventory.Sound sound
                ? element("li", "card", board(sound), tools)
                : element("li", "card saves-unreadable", unreadable((Inventory.Unreadable) item), tools);
    }

    private Node board(Inventory.Sound sound) {
        Summary board = sound.summary();
        return link(
                "tile",
                Route.of(board.origin(), board.puzzle()),
                BoardNodes.thumbnail(BoardView.of(board.puzzle()).entries(board.digits())),
                div(
                        "",
                        heading(2, SavesWords.heading(board)),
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
                SavesWords.DELETE_TITLE,
                SavesWords.deleteQuestion(item),
                SavesWords.DELETE,
                saves::confirmDelete,
                () -> saves.askToDelete(null));
    }
}
