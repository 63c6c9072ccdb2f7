package brassatlas.web.learn;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Host;
import brassatlas.app.Route;
import brassatlas.app.learn.Chapter;
import brassatlas.app.learn.Demonstration;
import brassatlas.text.HelpWords;
import brassatlas.text.RuleWords;
import brassatlas.web.dom.Node;
import brassatlas.web.learn.Chapters.Section;
import brassatlas.web.shell.Address;
import brassatlas.web.shell.MessageScreen;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Frame;
import brassatlas.web.ui.Pages;
import java.util.List;
import org.teavm.jso.JSBody;

/** One chapter of the help. */
public final class HelpScreen implements Screen {
    /** A shorter chapter needs no list of contents. */
    private static final int LONG_CHAPTER = 5;

    private final Host host;
    private final Chapter chapter;
    private final Demonstration demonstration;
    private final Chapters chapters;

    private HelpScreen(Host host, Chapter chapter) {
        this.host = host;
        this.chapter = chapter;
        this.demonstration = new Demonstration(host);
        this.chapters = new Chapters(demonstration);
    }

    public static Screen at(Route route, Host host) {
        return Chapter.at(route)
                .<Screen>map(chapter -> new HelpScreen(host, chapter))
                .orElseGet(MessageScreen::notFound);
    }

    @Override
    public String title() {
        return chapter.tabTitle();
    }

    @Override
    public Node view() {
        List<Section> sections = chapters.sections(chapter);
        // The demonstration comes before the list of contents, so that a phone shows all of it at once.
        int beforeContents = chapter == Chapter.MATHRAX ? 1 : 0;
        List<Section> rest = sections.subList(beforeContents, sections.size());
        Node head = Frame.head(
                this::back,
                chapter.title(),
                chapter.subtitle(),
                play(translated(HelpWords.PLAY), translated(HelpWords.PLAY)));
        Node body = div(
                        "frame-body help",
                        // Chapters replace each other, so that Back still leads to the board that help was opened from.
                        Controls.choice(
                                translated(HelpWords.CHAPTERS),
                                List.of(Chapter.values()),
                                chapter,
                                Chapter::label,
                                chosen -> host.redirect(chosen.route())),
                        Chapters.opening(chapter))
                .addEach(sections.subList(0, beforeContents), this::section)
                .add(when(sections.size() >= LONG_CHAPTER, () -> contents(rest)))
                .addEach(rest, this::section)
                .add(div("help-end", Pages.emblem(), play(chapter.playLabel(), translated(RuleWords.BACK_TO_BOARD))));
        return Frame.aside(head, body);
    }

    @Override
    public void onPageEvent(PageEvent event) {
        if (event == PageEvent.HIDDEN) {
            demonstration.pause();
        }
    }

    /** A player who came from a board returns to it. */
    private Node play(String label, String returning) {
        return Address.navigation()
                .previous()
                .filter(Route::isBoard)
                .map(board -> link("button primary", board, returning).on("click", event -> {
                    event.preventDefault();
                    back();
                }))
                .orElseGet(() -> link("button primary", chapter.play(), label));
    }

    private Node contents(List<Section> listed) {
        return element("nav", "help-contents")
                .named(translated(HelpWords.CONTENTS))
                .addEach(listed, section -> button("", () -> reveal(idOf(section)), section.title()));
    }

    private Node section(Section section) {
        Node heading = element("h2", "ruled", section.title())
                .attr("id", idOf(section))
                .attr("tabindex", -1);
        return element("section", "stack", heading, section.body().get());
    }

    private static String idOf(Section section) {
        return "help-" + section.title().hashCode();
    }

    /** A link to a fragment would change the route. */
    @JSBody(
            params = "id",
            script = "var h = document.getElementById(id); h.scrollIntoView(); h.focus({preventScroll: true});")
    private static native void reveal(String id);
}
