package brassatlas.web.classroom;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.classroom.ClassLink;
import brassatlas.app.classroom.PageStyle;
import brassatlas.app.classroom.SetDesk;
import brassatlas.app.classroom.SetViewer;
import brassatlas.text.ClassWords;
import brassatlas.text.WorksheetWords;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Address;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Icon;
import java.util.List;

/** The pupil link, with its QR code as large as the screen allows. */
final class ProjectorNodes {
    private final SetDesk desk;
    private int group;

    ProjectorNodes(SetDesk desk) {
        this.desk = desk;
    }

    static Node hints(SetViewer viewer) {
        PageStyle style = viewer.style();
        return Controls.toggle(
                translated(ClassWords.HINTS),
                style.extras().hints(),
                on -> viewer.restyle(style.with(style.extras().withHints(on))));
    }

    Node dialog() {
        SetViewer viewer = desk.viewer();
        List<ClassLink> groups = desk.classLinks();
        ClassLink link = groups.get(group);
        Node side = div(
                "stack",
                WeekList.of(desk, 1),
                when(
                        groups.size() > 1,
                        () -> Controls.setting(
                                translated(ClassWords.GROUP),
                                groups,
                                link,
                                ClassLink::groupName,
                                chosen -> group = chosen.group())),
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
                        desk::back,
                        when(link.hasCode(), () -> QrCodes.of(link.route())),
                        side));
    }
}
