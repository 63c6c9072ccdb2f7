package brassatlas.web.logbook;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Next;
import brassatlas.app.Services;
import brassatlas.app.WhatNext;
import brassatlas.app.logbook.Times;
import brassatlas.store.Finishes;
import brassatlas.store.Stalls;
import brassatlas.text.HelpWords;
import brassatlas.text.LogbookWords;
import brassatlas.text.RecordWords;
import brassatlas.text.TechniqueWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Dialogs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How the player's times have moved, where they get stuck, and the one thing to do about it. */
final class ProgressTab implements LogbookTab {
    private static final int STALLS_SHOWN = 3;

    private final Services services;
    private final Supplier<Finishes> finishes;
    private List<Times> kinds = List.of();
    private List<Stalls.Count> stalls = List.of();
    private Finishes.@Nullable Kind shown;
    private WhatNext whatNext;
    private boolean choosing;

    ProgressTab(Services services, Supplier<Finishes> finishes) {
        this.services = services;
        this.finishes = finishes;
        refresh();
    }

    @Override
    public void refresh() {
        kinds = Times.of(finishes.get());
        whatNext = new WhatNext(services, finishes.get());
        stalls = new Stalls(services.library()).worstFirst();
        if (shownTimes().isEmpty()) {
            shown = Times.favourite(finishes.get()).orElse(null);
        }
    }

    @Override
    public Node view() {
        Node times = shownTimes()
                .map(this::times)
                .orElseGet(() -> div("no-times", TimesPlot.sketch(), paragraph("", translated(LogbookWords.NO_TIMES))));
        return div(
                stalls.isEmpty() ? "logbook-single" : "logbook-pair",
                times,
                div("stack", when(!stalls.isEmpty(), this::stalls), next()),
                when(choosing, this::kindDialog));
    }

    private Optional<Times> shownTimes() {
        List<Times> found = new ArrayList<>(kinds);
        found.removeIf(times -> !times.kind().equals(shown));
        return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0));
    }

    private Node times(Times times) {
        String kind = LogbookWords.kind(times.kind());
        Node title = kinds.size() == 1
                ? text(kind)
                : button("more-button", () -> choosing = true, kind).attr("aria-haspopup", "dialog");
        String trend = times.trend().isEmpty()
                ? LogbookWords.trendNeeds(Times.FEWEST_FOR_A_TREND - times.all().size())
                : LogbookWords.trend(times.gain(), times.plotted().get(0).day());
        return element(
                "section",
                "",
                element("h2", "", title),
                div(
                        "logbook-line",
                        span(times.gain() > 0 ? "faster" : "quiet", trend),
                        span("quiet", LogbookWords.best(times.best()))),
                TimesPlot.of(times));
    }

    private Node kindDialog() {
        return Dialogs.of(
                translated(LogbookWords.BEST_TIMES),
                () -> choosing = false,
                div("rows best-times").addEach(kinds, this::kind));
    }

    private Node kind(Times times) {
        Runnable choose = () -> {
            shown = times.kind();
            choosing = false;
        };
        Node titles = div(
                "titles",
                div("", text(LogbookWords.kind(times.kind()))),
                span("quiet", LogbookWords.timed(times.all().size())));
        return button("", choose, titles, element("b", "", RecordWords.time(times.best())))
                .state("aria-current", times.kind().equals(shown));
    }

    private Node stalls() {
        return element(
                "section",
                "",
                heading(2, translated(LogbookWords.STALLS)),
                paragraph("quiet", translated(LogbookWords.WHAT_A_STALL_IS)),
                element("dl", "stalls").addEach(stalls.subList(0, Math.min(STALLS_SHOWN, stalls.size())), this::stall));
    }

    private Node stall(Stalls.Count count) {
        Node bar = span("brass", "")
                .attr("style", "width:" + 85 * count.stalls() / stalls.get(0).stalls() + "%");
        return div(
                "",
                element("dt", "", TechniqueWords.name(count.technique())),
                element("dd", "", bar, text(String.valueOf(count.stalls()))));
    }

    private Node next() {
        Next next = stalls.isEmpty()
                ? whatNext.next()
                : whatNext.practise(stalls.get(0).track(), stalls.get(0).technique());
        return link(
                "button primary large",
                next.route(),
                next instanceof Next.Fresh ? HelpWords.play(next.title()) : next.label());
    }
}
