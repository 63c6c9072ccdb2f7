package brassatlas.app.classroom;

import brassatlas.app.Route;
import brassatlas.app.classroom.PageStyle.Option;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A loaded set in one style: its puzzles in their printed order, its pages, and its links for pupils. */
final class SetLayout {
    final List<Sheet.Exercise> exercises = new ArrayList<>();
    /** One for each exercise. */
    final List<Grid> answers = new ArrayList<>();

    final List<Sheet> sheets = new ArrayList<>();
    /** One for each week and group. */
    final List<ClassLink> classLinks = new ArrayList<>();

    final int largestSize;

    private final PageStyle chosen;
    /** As chosen, but with a slash for a ÷ that would print too small. */
    private final PageStyle printed;

    private final Optional<Game> game;
    private final int pageCount;

    SetLayout(PageStyle chosen, SetLoader loaded) {
        this.chosen = chosen;
        Set<Game> games = new HashSet<>();
        int largest = 0;
        for (Verdict.Proved proved : loaded.puzzles) {
            games.add(proved.puzzle().game());
            largest = Math.max(largest, proved.puzzle().size());
        }
        largestSize = largest;
        game = games.size() == 1 ? Optional.of(games.iterator().next()) : Optional.empty();
        printed = chosen.needsSlash(largest) ? chosen.withSigns(chosen.signs().withDivide('/')) : chosen;
        pageCount = loaded.contents.pageCount(chosen.perPage());
        if (loaded.contents instanceof SetContents.Planned planned) {
            addBatches(planned.plan(), loaded.batches, loaded.puzzles);
        } else {
            addList(loaded.puzzles);
        }
    }

    private void addBatches(SetPlan plan, List<Batch> batches, List<Verdict.Proved> puzzles) {
        int groups = plan.groups().size();
        for (int i = 0; i < batches.size(); i++) {
            Batch batch = batches.get(i);
            String name = plan.groups().get(i % groups).name();
            PupilLink link = link(exercises.size(), new PupilLink.Dealt(batch, chosen.risingPerPage()));
            classLinks.add(new ClassLink(i % groups, name, link.route()));
            List<Integer> order = batch.order(chosen.risingPerPage());
            for (int sheet = 0; sheet < batch.sheets(); sheet++) {
                List<Verdict.Proved> own = puzzles.subList(exercises.size(), exercises.size() + batch.sheetSize());
                Sheet.Handout handout = new Sheet.Handout(
                        plan.weeks() > 1 ? i / groups + 1 : 0,
                        groups > 1 ? i % groups + 1 : 0,
                        name,
                        batch.sheets() > 1 ? sheet + 1 : 0,
                        addExercises(own, order));
                addPages(handout, link.sheet(sheet));
            }
        }
    }

    private void addList(List<Verdict.Proved> puzzles) {
        List<Integer> ranks = new ArrayList<>();
        for (Verdict.Proved proved : puzzles) {
            ranks.add(EasyToHard.rank(
                    proved.puzzle().size(), proved.level(), CageSizes.of(proved.puzzle(), proved.level())));
        }
        List<Puzzle> ordered = addExercises(puzzles, EasyToHard.order(ranks, chosen.risingPerPage()));
        PupilLink link = link(0, new SetContents.Listed(ordered));
        classLinks.add(new ClassLink(0, "", link.route()));
        addPages(new Sheet.Handout(0, 0, "", 0, ordered), link);
    }

    /** Returns the puzzles in their new order. */
    private List<Puzzle> addExercises(List<Verdict.Proved> puzzles, List<Integer> order) {
        List<Puzzle> ordered = new ArrayList<>();
        for (int place : order) {
            Verdict.Proved proved = puzzles.get(place);
            ordered.add(proved.puzzle());
            exercises.add(new Sheet.Exercise(exercises.size() + 1, proved.puzzle(), proved.level()));
            answers.add(proved.answer());
        }
        return ordered;
    }

    /** Where the link to the whole handout would make too fine a code, each page links to its own puzzles. */
    private void addPages(Sheet.Handout handout, PupilLink link) {
        Optional<Route> toAll = chosen.has(Option.QR_CODES) ? Optional.of(link.route()) : Optional.empty();
        List<Puzzle> puzzles = handout.puzzles();
        for (int from = 0; from < puzzles.size(); from += chosen.perPage()) {
            int to = Math.min(puzzles.size(), from + chosen.perPage());
            PupilLink toPage = link(link.before() + from, new SetContents.Listed(puzzles.subList(from, to)));
            List<Sheet.Exercise> onPage = List.copyOf(exercises.subList(link.before() + from, link.before() + to));
            Optional<Route> code = toAll.map(route -> ClassLink.isShort(route) ? route : toPage.route());
            sheets.add(new Sheet(printed, game, handout, onPage, sheets.size() + 1, pageCount, code));
        }
    }

    private PupilLink link(int before, PupilLink.Work work) {
        return new PupilLink(chosen.has(Option.HINTS), chosen.signs(), before, work);
    }
}
