package brassatlas.web.classroom;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.classroom.PageStyle;
import brassatlas.app.classroom.PageStyle.LevelMark;
import brassatlas.app.classroom.PageStyle.Option;
import brassatlas.app.classroom.SetPresenter;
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
    private final SetPresenter set;
    private boolean showsMore;

    StyleControls(SetPresenter set) {
        this.set = set;
    }

    Node view() {
        PageStyle style = set.style();
        Node title = field(
                "input",
                translated(WorksheetWords.TITLE),
                style.title(),
                PageStyle.LONGEST_TITLE,
                translated(WorksheetWords.TITLE_EXAMPLE),
                style::withTitle);
        return div(
                "stack",
                title,
                Controls.setting(
                        translated(WorksheetWords.PER_PAGE),
                        PageStyle.PER_PAGE,
                        style.perPage(),
                        String::valueOf,
                        count -> set.restyle(style.withPerPage(count))),
                when(
                        style.crowds(set.largestSize()),
                        () -> paragraph("quiet", translated(ClassWords.CROWDED)).role("status")),
                button("more-button", () -> showsMore = !showsMore, translated(ClassWords.MORE))
                        .state("aria-expanded", showsMore),
                when(showsMore, () -> more(style)));
    }

    static Node toggle(Option option, PageStyle style, Consumer<PageStyle> restyle) {
        String label = switch (option) {
            case NAME_LINE -> translated(WorksheetWords.NAME_LINE);
            case RULES -> translated(WorksheetWords.RULES);
            case RISING -> translated(ClassWords.RISE_ON_PAGE);
            case QR_CODES -> translated(ClassWords.QR_ON_SHEETS);
            case HINTS -> translated(ClassWords.HINTS);
        };
        return Controls.toggle(label, style.has(option), on -> restyle.accept(style.with(option, on)));
    }

    private Node more(PageStyle style) {
        Node blanks = field(
                "input",
                translated(ClassWords.BLANKS),
                style.blanks(),
                PageStyle.LONGEST_BLANKS,
                translated(ClassWords.BLANKS_EXAMPLE),
                style::withBlanks);
        return div(
                "stack",
                toggle(Option.QR_CODES, style, set::restyle),
                when(style.has(Option.QR_CODES), () -> toggle(Option.HINTS, style, set::restyle)),
                toggle(Option.RISING, style, set::restyle),
                Controls.setting(
                        translated(ClassWords.LEVELS),
                        List.of(LevelMark.values()),
                        style.levelMark(),
                        StyleControls::name,
                        mark -> set.restyle(style.withLevelMark(mark))),
                when(style.levelMark() == LevelMark.SHAPE, () -> paragraph("quiet", WorksheetWords.shapes())),
                SignControls.of(style.signs(), signs -> set.restyle(style.withSigns(signs))),
                when(
                        style.needsSlash(set.largestSize()),
                        () -> paragraph("quiet", translated(WorksheetWords.SLASH_NEEDED))),
                toggle(Option.NAME_LINE, style, set::restyle),
                when(style.has(Option.NAME_LINE), () -> blanks),
                toggle(Option.RULES, style, set::restyle),
                field(
                        "textarea",
                        translated(ClassWords.OWN_WORDS),
                        style.ownWords(),
                        PageStyle.LONGEST_WORDS,
                        "",
                        style::withOwnWords));
    }

    private Node field(
            String tag, String name, String text, int longest, String example, Function<String, PageStyle> restyled) {
        return Controls.captioned(
                name,
                Controls.field(tag, name, text, typed -> set.restyle(restyled.apply(typed)))
                        .attr("maxlength", longest)
                        .attr("placeholder", example)
                        .attr("dir", "auto"));
    }

    private static String name(LevelMark mark) {
        return switch (mark) {
            case NAME -> translated(ClassWords.LEVEL_NAME);
            case SHAPE -> translated(ClassWords.LEVEL_SHAPE);
            case NONE -> translated(ClassWords.LEVEL_NONE);
        };
    }
}
