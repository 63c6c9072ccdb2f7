package brassatlas.store;

import brassatlas.game.Origin;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.ImportPlan.Question;
import brassatlas.store.ImportPlan.Step;
import brassatlas.store.UndoLog.Write;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Brings a file into a library. It plans, asks what it must, and only then writes, as one act: until it is done,
 * {@link #cancel} or the end of the page leaves the library as it was. It removes nothing to make room. Importing the
 * same file again changes nothing.
 */
public final class Import {
    /** What became of a board in the file. */
    public enum Outcome {
        /** It was new here, or further on, or the player chose it. */
        TAKEN,
        ALREADY_HERE,
        /** The board here is kept: it has its chart's time, or the player chose it. */
        KEPT_HERE,
        /** It says that it is a chart or a daily, but its puzzle is not the one published here. */
        NOT_PUBLISHED,
        /** The save here cannot be read, and is left untouched. */
        BLOCKED,
        /** Storage refused it. */
        NOT_STORED
    }

    /** The kinds of thing that a file holds. */
    public enum Part {
        BOARDS,
        REPLAYS,
        CLAIMS,
        TIMES,
        RACES,
        COURSE,
        SETS,
        ACTIVITY,
        STALLS,
        SETTINGS,
        DRAFT,
        OTHER
    }

    private static final int BATCH = 50;

    /** Another tab's import counts as cut short once it has written nothing for this long. */
    private static final int PATIENCE_MILLIS = 5_000;

    private final Library library;
    private final HeldStorage store;
    private final ImportedFile file;
    private final Function<Origin, Optional<Puzzle>> published;
    private final Map<String, Boolean> keepsHere = new HashMap<>();
    private final List<Step> made = new ArrayList<>();
    private final List<Step> refused = new ArrayList<>();
    private final Set<String> refusedBoards = new HashSet<>();

    private ImportPlan plan;

    /** Null until the writing begins. */
    private @Nullable UndoLog log;

    private boolean logging;
    private SaveStatus status = SaveStatus.SAVED;
    private int batch;
    private boolean over;

    /** The last sign of life from another tab's import, and when it was first seen. */
    private String otherTab = "";

    private long otherTabSince;
    private boolean waited;

    /** {@code published} gives the puzzle of each chart and daily in the file. Nothing happens until {@link #advance}. */
    public Import(Library library, ImportedFile file, Function<Origin, Optional<Puzzle>> published) {
        this.library = library;
        this.store = library.store;
        this.file = file;
        this.published = published;
        library.storeHeld();
        plan = new ImportPlan(library, file, published, keepsHere);
    }

    /** Does one small piece of the work. Returns false when a question waits, or the import is over. */
    public boolean advance() {
        if (over) {
            return false;
        }
        if ((log == null && waitsForOtherTab()) || plan.advance()) {
            return true;
        }
        if (!plan.questions.isEmpty()) {
            return false;
        }
        int next = made.size() + refused.size();
        if (plan.steps.isEmpty()) {
            over = true;
        } else if (log == null) {
            begin();
        } else if (logging && !log.isOpen()) {
            planAgain();
        } else if (next < plan.steps.size()) {
            write(log, plan.steps.subList(next, Math.min(next + batch, plan.steps.size())));
        } else {
            commit(log);
        }
        return !over;
    }

    /** What the waiting question is about: {@code BOARDS}, {@code SETTINGS} or {@code DRAFT}. */
    public Optional<Part> question() {
        return firstQuestion().map(Question::part);
    }

    public Optional<Conflict> conflict() {
        return firstQuestion().map(Question::conflict);
    }

    /** The boards still to be asked about, the present one included. */
    public int conflictsLeft() {
        return Lists.count(plan.questions, question -> question.conflict() != null);
    }

    /** After the last answer the plan is made afresh, so a board that was played on meanwhile is asked about again. */
    public void answer(boolean keepHere) {
        if (firstQuestion().isPresent()) {
            settle(List.of(plan.questions.get(0)), keepHere);
        }
    }

    /** Answers every question about a board whose copy here can be kept. */
    public void keepAllBoardsHere() {
        List<Question> boards = Lists.where(
                plan.questions,
                question -> question.conflict() != null
                        && question.conflict().here().canBeKept());
        settle(boards, true);
    }

    /** Puts back whatever has been written, unless the import is over. */
    public void cancel() {
        if (!over) {
            undo();
        }
        over = true;
    }

    public int countOf(Outcome outcome) {
        return Collections.frequency(plan.outcomes.values(), outcome);
    }

    /** Whether anything of this kind was added or changed. */
    public boolean took(Part part) {
        return Lists.any(made, step -> step.part() == part);
    }

    public int refusedOf(Part part) {
        return Lists.count(refused, step -> step.part() == part);
    }

    /** The replays that would have passed the bounds on how many are kept. */
    public int replaysBeyondBound() {
        return plan.replaysBeyondBound;
    }

    /** Why some of the file was not stored. */
    public SaveStatus status() {
        return refused.isEmpty() ? SaveStatus.SAVED : status;
    }

    /**
     * Whether what was not stored is in the page's memory, so that it can be played. The rest of a backup that does not
     * fit is not: it would take all the room that later moves need, and the file still has it.
     */
    public boolean holdsTheRest() {
        return !file.isBackup() || status == SaveStatus.DENIED;
    }

    private Optional<Question> firstQuestion() {
        return over || plan.questions.isEmpty() ? Optional.empty() : Optional.of(plan.questions.get(0));
    }

    private void settle(List<Question> questions, boolean keepHere) {
        questions.forEach(question -> keepsHere.put(question.id(), keepHere));
        plan.questions.removeIf(question -> keepsHere.containsKey(question.id()));
        if (plan.questions.isEmpty()) {
            planAgain();
        }
    }

    /** One import writes at a time, and no plan may rest on what another can still take back. */
    private boolean waitsForOtherTab() {
        String sign = UndoLog.signOfLife(store.storage);
        long now = library.time().steadyMillis();
        if (!sign.equals(otherTab)) {
            otherTab = sign;
            otherTabSince = now;
            waited = true;
        }
        if (!sign.isEmpty() && now - otherTabSince < PATIENCE_MILLIS) {
            return true;
        }
        if (waited) {
            waited = false;
            UndoLog.recover(library);
            planAgain();
        }
        return false;
    }

    private void planAgain() {
        undo();
        plan = new ImportPlan(library, file, published, keepsHere);
    }

    private void undo() {
        if (log != null && logging) {
            log.undo();
        }
        log = null;
        made.clear();
        refused.clear();
        refusedBoards.clear();
    }

    private void begin() {
        log = new UndoLog(library);
        status = log.begin();
        logging = status == SaveStatus.SAVED;
        batch = BATCH;
    }

    private void write(UndoLog log, List<Step> steps) {
        if (Lists.any(steps, step -> Lists.any(step.writes(), this::isOvertaken))) {

            planAgain();
            return;
        }
        SaveStatus noted = logging ? log.note(Lists.map(steps, Step::writes)) : status;
        if (noted != SaveStatus.SAVED && steps.size() > 1) {
            // With little room left, the notes must not take what the boards need.
            batch = 1;
            return;
        }
        status = noted == SaveStatus.SAVED ? status : noted;
        int before = made.size();
        for (Step step : steps) {
            Save board = step.board();
            if (noted == SaveStatus.SAVED
                    && (board == null || !refusedBoards.contains(board.name()))
                    && write(log, step)) {
                made.add(step);
            } else {
                refused.add(step);
                if (board != null && step.part() == Part.BOARDS) {
                    refusedBoards.add(board.name());
                }
            }
        }
        if (noted == SaveStatus.SAVED && made.size() == before) {
            log.dropPage();
        }
    }

    /** Whether another tab has stored something under its key since the plan was made. */
    private boolean isOvertaken(Write write) {
        return !Objects.equals(store.storage.get(write.key()), write.before());
    }

    /** Only new chunks come before the write that can be refused last, so removing them undoes a step that fails. */
    private boolean write(UndoLog log, Step step) {
        for (Write write : step.writes()) {
            SaveStatus result = log.put(write.key(), write.after());
            if (result != SaveStatus.SAVED) {
                status = result;
                step.writes()
                        .subList(0, step.writes().indexOf(write))
                        .forEach(chunk -> store.storage.remove(chunk.key()));
                return false;
            }
        }
        return true;
    }

    private void commit(UndoLog log) {
        for (Step step : made) {
            replaceHeld(step, SaveStatus.SAVED);
        }
        if (holdsTheRest()) {
            refused.forEach(step -> replaceHeld(step, status));
        }
        refusedBoards.forEach(name -> plan.outcomes.replace(name, Outcome.NOT_STORED));
        library.recents.discard();
        if (logging) {
            log.commit();
        }
        plan.finishedHere().forEach(store.stored::sweep);

        over = true;
    }

    /** The step's result takes the place of whatever the page's memory held. */
    private void replaceHeld(Step step, SaveStatus result) {
        Write last = step.writes().get(step.writes().size() - 1);
        if (step.part() == Part.BOARDS) {
            library.holdUnlessSaved(result, Objects.requireNonNull(step.board()));
        } else {
            store.holdUnlessSaved(result, last.key(), Objects.requireNonNull(last.after()));
        }
    }
}
