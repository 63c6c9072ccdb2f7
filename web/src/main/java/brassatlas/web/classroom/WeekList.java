package brassatlas.web.classroom;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.nothing;

import brassatlas.app.classroom.SetDesk;
import brassatlas.text.ClassWords;
import brassatlas.text.WorksheetWords;
import brassatlas.web.dom.Node;

/** The choice of a week, where a set has several. */
final class WeekList {
    private WeekList() {}

    /** {@code first} is 1, or {@link SetDesk#ALL_WEEKS} to offer them all at once. */
    static Node of(SetDesk desk, int first) {
        if (desk.weekCount() == 1) {
            return nothing();
        }
        Node list = element("select", "field")
                .named(translated(ClassWords.WEEK))
                .on(
                        "change",
                        event -> desk.chooseWeek(
                                Integer.parseInt(event.getTarget().getValue())));
        for (int week = first; week <= desk.weekCount(); week++) {
            String name = week == SetDesk.ALL_WEEKS ? translated(ClassWords.ALL_WEEKS) : WorksheetWords.week(week);
            list.add(element("option", "", name).attr("value", week).flag("selected", week == desk.week()));
        }
        return list;
    }
}
