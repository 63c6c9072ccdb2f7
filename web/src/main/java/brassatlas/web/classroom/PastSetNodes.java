package brassatlas.web.classroom;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.classroom.PastSets;
import brassatlas.text.ClassWords;
import brassatlas.text.DateWords;
import brassatlas.text.SavesWords;
import brassatlas.text.WorksheetWords;
import brassatlas.web.dom.Node;
import brassatlas.web.platform.BrowserTime;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Icon;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The list of past sets, which is absent until there is one. */
final class PastSetNodes {
    private static final int AT_FIRST = 5;

    private final PastSets sets;
    private final List<PastSets.Entry> entries;
    private boolean showsAll;
    private PastSets.@Nullable Entry deleting;

    PastSetNodes(PastSets sets) {
        this.sets = sets;
        this.entries = sets.all();
    }

    Node view() {
        List<PastSets.Entry> shown = showsAll ? entries : entries.subList(0, Math.min(AT_FIRST, entries.size()));
        PastSets.Entry asked = deleting;
        return when(
                !entries.isEmpty(),
                () -> element(
                        "section",
                        "stack",
                        heading(2, translated(ClassWords.PAST_SETS)),
                        element("ul", "rows past-sets").addEach(shown, this::row),
                        when(
                                shown.size() < entries.size(),
                                () -> button("button", () -> showsAll = true, translated(ClassWords.SHOW_ALL))),
                        asked == null ? nothing() : deleteDialog(asked)));
    }

    private Node row(PastSets.Entry entry) {
        String title = entry.title().isEmpty() ? entry.kind() : entry.title();
        String facts = WorksheetWords.facts(
                List.of(WorksheetWords.puzzles(entry.puzzles()), DateWords.date(BrowserTime.dayAt(entry.opened()))));
        return element(
                "li",
                "",
                link("titles", entry.route(), element("h3", "", element("bdi", "", title)), paragraph("quiet", facts)),
                Controls.iconButton(Icon.DELETE, ClassWords.deleteSet(title), () -> deleting = entry));
    }

    private Node deleteDialog(PastSets.Entry entry) {
        Runnable delete = () -> {
            sets.delete(entry);
            entries.remove(entry);
            deleting = null;
        };
        return Dialogs.confirm(
                translated(ClassWords.DELETE_TITLE),
                translated(ClassWords.DELETE_QUESTION),
                translated(SavesWords.DELETE),
                delete,
                () -> deleting = null);
    }
}
