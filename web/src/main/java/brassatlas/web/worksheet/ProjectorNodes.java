package brassatlas.web.worksheet;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.screen.worksheet.ClassLink;
import brassatlas.screen.worksheet.PageStyle;
import brassatlas.screen.worksheet.SetViewer;
import brassatlas.text.ClassWords;
import brassatlas.text.WorksheetWords;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Address;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Icon;
import java.util.ArrayList;
import java.util.List;

/** The pupil link, with its QR code as large as the screen allows. */
final class ProjectorNodes {
    private final SetViewer viewer;
    private int week;
    private int group;

    ProjectorNodes(SetViewer viewer) {
        this.viewer = viewer;
    }

    static Node hints(SetViewer viewer) {
        PageStyle style = viewer.style();
        return Controls.toggle(
                translated(ClassWords.HINTS),
                style.extras().hints(),
                on -> viewer.restyle(style.with(style.extras().withHints(on))));
    }

    Node dialog(Runnable close) {
        List<ClassLink> weeks = new ArrayList<>(viewer.classLinks());
        weeks.removeIf(link -> link.group() != group);
        List<ClassLink> groups = new ArrayList<>(viewer.classLinks());
        groups.removeIf(link -> link.week() != week);
        ClassLink link = weeks.get(week);
        Node side = div(
                "stack",
                when(
                        groups.size() > 1,
                        () -> Controls.setting(
                                translated(ClassWords.GROUP),
                                groups,
                                link,
                                ClassLink::groupName,
                                chosen -> group = chosen.group())),
                when(
                        weeks.size() > 1,
                        () -> Controls.setting(
                                translated(ClassWords.WEEK),
                                weeks,
                                link,
                                each -> String.valueOf(each.week() + 1),
                                chosen -> week = chosen.week())),
                link.isShort()
                        ? paragraph("projector-address", Address.url(link.route()))
                        : paragraph(
                                "", link.hasCode() ? translated(ClassWords.FINE_CODE) : translated(ClassWords.NO_CODE)),
                hints(viewer),
                Controls.labelled("button", Icon.SHARE, translated(WorksheetWords.SHARE), () -> viewer.share(link)));
        return div(
                "projector",
                Dialogs.of(
                        translated(ClassWords.SCAN),
                        close,
                        when(link.hasCode(), () -> QrCodes.of(link.route())),
                        side));
    }
}
