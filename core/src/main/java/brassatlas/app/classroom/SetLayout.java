package brassatlas.app.classroom;

import brassatlas.app.Route;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.text.WorksheetWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A loaded set in one style: its puzzles in their printed order, its pages, and its links for pupils. */
final class SetLayout {
    private final String title;
    private final PageStyle style;
    private final int pageCount;
    private final List<Sheet.Exercise> exercises = new ArrayList<>();
    private final List<Grid> answers = new ArrayList<>();
    private final List<Sheet> sheets = new ArrayList<>();
    private final List<ClassLink> classLinks = new ArrayList<>();

    /** The signs on screen, where ÷ is never too small. */
    private final Signs signs;

    SetLayout(String title, PageStyle chosen, SetLoader loaded) {
        this.title = title;
        List<Verdict.Proved> puzzles = loaded.puzzles();
        int largest = 0;
        for (Verdict.Proved proved : puzzles) {
            largest = Math.max(largest, proved.puzzle().size());
        }
        signs = chosen.signs();
        style = chosen.withSlash(chosen.slash() || chosen.needsSlash(largest));
        pageCount = loaded.contents().pageCount(style.perPage());
        if (loaded.contents() instanceof SetContents.Planned planned) {
            addBatches(planned.plan(), loaded.batches(), puzzles);
        } else {
            addList(puzzles);
        }
    }

    List<Sheet.Exercise> exercises() {
        return exercises;
    }

    List<Grid> answers() {
        return answers;
    }

    List<Sheet> sheets() {
        return sheets;
    }

    List<ClassLink> classLinks() {
        return classLinks;
    }

    private void addBatches(SetPlan plan, List<Batch> batches, List<Verdict.Proved> puzzles) {
        int groups = plan.groups().size();
        for (int i = 0; i < batches.size(); i++) {
            Batch batch = batches.get(i);
            String week = plan.weeks() > 1 ? WorksheetWords.week(i / groups + 1) : "";
            String group = groups > 1
                    ? WorksheetWords.group(plan.groups().get(i % groups).name(), i % groups)
                    : "";
            classLinks.add(
                    new ClassLink(i / groups, i % groups, group, link(new PupilLink.Dealt(batch, risingPerPage()))));
            List<Integer> order = batch.order(risingPerPage());
            for (int sheet = 0; sheet < batch.sheets(); sheet++) {
                List<Verdict.Proved> own = puzzles.subList(exercises.size(), exercises.size() + batch.sheetSize());
                Route link = link(new PupilLink.Dealt(batch.sheet(sheet), risingPerPage()));
                String whose = WorksheetWords.facts(
                        List.of(week, group, batch.sheets() > 1 ? WorksheetWords.sheet(sheet + 1) : ""));
                addPages(whose, number(own, order), link);
            }
        }
    }

    private void addList(List<Verdict.Proved> puzzles) {
        List<Integer> ranks = new ArrayList<>();
        for (Verdict.Proved proved : puzzles) {
            ranks.add(EasyToHard.rank(
                    proved.puzzle().size(), proved.level(), CageSizes.of(proved.puzzle(), proved.level())));
        }
        List<Sheet.Exercise> all = number(puzzles, EasyToHard.order(ranks, risingPerPage()));
        Route link = link(new PupilLink.Listed(puzzlesOf(all)));
        classLinks.add(new ClassLink(0, 0, "", link));
        addPages("", all, link);
    }

    private List<Sheet.Exercise> number(List<Verdict.Proved> puzzles, List<Integer> order) {
        int first = exercises.size();
        for (int place : order) {
            Verdict.Proved proved = puzzles.get(place);
            exercises.add(new Sheet.Exercise(exercises.size() + 1, proved.puzzle(), proved.level()));
            answers.add(proved.answer());
        }
        return List.copyOf(exercises.subList(first, exercises.size()));
    }

    /** Where the link to them all would make too fine a code, each page links to its own puzzles. */
    private void addPages(String whose, List<Sheet.Exercise> all, Route toAll) {
        String own = style.extras().ownRules();
        String rules = !style.rules() ? "" : own.isEmpty() ? WorksheetWords.rules(puzzlesOf(all), style.signs()) : own;
        for (int from = 0; from < all.size(); from += style.perPage()) {
            List<Sheet.Exercise> onPage = List.copyOf(all.subList(from, Math.min(all.size(), from + style.perPage())));
            Optional<Route> link = !style.extras().qrCodes()
                    ? Optional.empty()
                    : Optional.of(ClassLink.isShort(toAll) ? toAll : link(new PupilLink.Listed(puzzlesOf(onPage))));
            sheets.add(new Sheet(title, style, rules, onPage, sheets.size() + 1, pageCount, whose, link));
        }
    }

    private Route link(PupilLink.Work work) {
        return new PupilLink(style.extras().hints(), signs, work).route();
    }

    private int risingPerPage() {
        return style.extras().rising() ? style.perPage() : 0;
    }

    static List<Puzzle> puzzlesOf(List<Sheet.Exercise> exercises) {
        List<Puzzle> puzzles = new ArrayList<>();
        exercises.forEach(exercise -> puzzles.add(exercise.puzzle()));
        return puzzles;
    }
}
