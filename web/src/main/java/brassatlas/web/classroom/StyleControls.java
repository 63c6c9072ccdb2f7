package brassatlas.web.classroom;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.classroom.PageExtras;
import brassatlas.app.classroom.PageStyle;
import brassatlas.app.classroom.SetViewer;
import brassatlas.text.ClassWords;
import brassatlas.text.WorksheetWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.SignControls;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The choices of a {@link PageStyle}: two at hand, and the rest behind More. */
final class StyleControls {
    private final SetViewer viewer;
    private boolean showsMore;
    private boolean editedRules;

    StyleControls(SetViewer viewer) {
        this.viewer = viewer;
    }

    Node view() {
        PageStyle style = viewer.style();
        return div(
                "stack",
                field(
                        "input",
                        translated(WorksheetWords.TITLE),
                        style.title(),
                        PageStyle.LONGEST_TITLE,
                        translated(WorksheetWords.TITLE_EXAMPLE),
                        style::withTitle),
                Controls.setting(
                        translated(WorksheetWords.PER_PAGE),
                        PageStyle.PER_PAGE,
                        style.perPage(),
                        String::valueOf,
                        count -> viewer.restyle(style.withPerPage(count))),
                when(
                        style.crowds(viewer.largestSize()),
                        () -> paragraph("quiet", translated(ClassWords.CROWDED)).role("status")),
                button("more-button", () -> showsMore = !showsMore, translated(ClassWords.MORE))
                        .state("aria-expanded", showsMore),
                when(showsMore, () -> more(style, style.extras())));
    }

    static Node rising(PageStyle style, Consumer<PageStyle> restyle) {
        return Controls.toggle(
                translated(ClassWords.RISE_ON_PAGE),
                style.extras().rising(),
                on -> restyle.accept(style.with(style.extras().withRising(on))));
    }

    private Node more(PageStyle style, PageExtras extras) {
        return div(
                "stack",
                Controls.toggle(
                        translated(ClassWords.QR_ON_SHEETS),
                        extras.qrCodes(),
                        on -> viewer.restyle(style.with(extras.withQrCodes(on)))),
                when(extras.qrCodes(), () -> ProjectorNodes.hints(viewer)),
                rising(style, viewer::restyle),
                Controls.setting(
                        translated(ClassWords.LEVELS),
                        List.of(PageExtras.LevelMark.values()),
                        extras.levelMark(),
                        StyleControls::name,
                        mark -> viewer.restyle(style.with(extras.withLevelMark(mark)))),
                when(
                        extras.levelMark() == PageExtras.LevelMark.SHAPE,
                        () -> paragraph("quiet", WorksheetWords.shapes())),
                SignControls.of(style.signs(), signs -> viewer.restyle(style.withSigns(signs))),
                when(
                        !style.slash() && style.needsSlash(viewer.largestSize()),
                        () -> paragraph("quiet", translated(WorksheetWords.SLASH_NEEDED))),
                Controls.toggle(
                        translated(WorksheetWords.NAME_LINE),
                        style.nameLine(),
                        on -> viewer.restyle(style.withNameLine(on))),
                when(
                        style.nameLine(),
                        () -> field(
                                "input",
                                translated(ClassWords.BLANKS),
                                extras.blanks(),
                                PageExtras.LONGEST_BLANKS,
                                translated(ClassWords.BLANKS_EXAMPLE),
                                typed -> style.with(extras.withBlanks(typed)))),
                Controls.toggle(
                        translated(WorksheetWords.RULES), style.rules(), on -> viewer.restyle(style.withRules(on))),
                when(style.rules(), () -> rules(style, extras)));
    }

    /** The box starts with our rules. Emptied, it stays empty for typing, and the pages go back to ours. */
    private Node rules(PageStyle style, PageExtras extras) {
        String shown = editedRules ? extras.ownRules() : viewer.rules();
        return field(
                "textarea", translated(ClassWords.RULES), shown, PageExtras.LONGEST_RULES, viewer.rules(), typed -> {
                    editedRules = true;
                    return style.with(extras.withOwnRules(typed));
                });
    }

    private Node field(
            String tag, String name, String text, int longest, String example, Function<String, PageStyle> restyled) {
        return Controls.captioned(
                name,
                Controls.field(tag, name, text, typed -> viewer.restyle(restyled.apply(typed)))
                        .attr("maxlength", longest)
                        .attr("placeholder", example)
                        .attr("dir", "auto"));
    }

    private static String name(PageExtras.LevelMark mark) {
        return switch (mark) {
            case NAME -> translated(ClassWords.LEVEL_NAME);
            case SHAPE -> translated(ClassWords.LEVEL_SHAPE);
            case NONE -> translated(ClassWords.LEVEL_NONE);
        };
    }
}
