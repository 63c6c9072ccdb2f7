package brassatlas.app.learn;

import static brassatlas.text.Message.translated;

import brassatlas.app.Next;
import brassatlas.app.Services;
import brassatlas.app.learn.GuidedBoard.Act;
import brassatlas.app.learn.GuidedBoard.Move;
import brassatlas.app.learn.GuidedBoard.Step;
import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Figure;
import brassatlas.drawing.MarkedGroup;
import brassatlas.drawing.Tone;
import brassatlas.input.Command;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Signs;
import brassatlas.puzzle.Values;
import brassatlas.store.Fields;
import brassatlas.text.BoardWords;
import brassatlas.text.LessonWords;
import brassatlas.text.Message;
import brassatlas.text.RuleLessonWords;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays a {@link GuidedBoard}: any stop's lesson, or a rule's drills. It turns a wrong move away, so it needs no Undo,
 * and the guide always speaks of the first step that is open.
 */
public final class Lesson extends Exercise {
    private final List<Move> made = new ArrayList<>();
    private GuidedBoard guide;
    private BoardLayout layout;
    /** A reload brings the same drill back, unless it has been tried. */
    private int seed;

    private @Nullable Move miss;
    private boolean everMissed;
    private boolean cursorShows;
    /** The digit that was on the brush when a drill came, until the player gives one; otherwise 0. */
    private int unchosenBrush;

    private boolean tappedBeforeChoosing;

    public Lesson(Services services, Next.Step step) {
        super(services, step);
        seed = course.nextDrill(stop());
        deal();
        List<String> remembered = Fields.split(services.host().remembered(), ' ');
        List<Move> moves = guide.moves();
        for (int place = 0; place < moves.size(); place++) {
            if (remembered.contains(String.valueOf(place))) {
                made.add(moves.get(place));
            }
        }
        followTheGuide();
        say(guidance());
    }

    @Override
    public List<Clue> cluesAt(int cell) {
        return guide.cluesAt(cell);
    }

    @Override
    public boolean isOver() {
        return stepsDone() == stepCount();
    }

    @Override
    public boolean crossesOut() {
        return step().act() == Act.CROSS_OUT;
    }

    /** Whether the step is about the board alone, so that the pad has nothing to do. */
    public boolean asksForCell() {
        return step().act() == Act.FIND;
    }

    public int stepCount() {
        return guide.steps().size();
    }

    public int stepsDone() {
        int done = 0;
        for (Step step : guide.steps()) {
            done += open(step).isEmpty() ? 1 : 0;
        }
        return done;
    }

    /** Whether a miss has kept this drill from counting, while more are needed. */
    public boolean isUncounted() {
        return isDrill() && everMissed && !course.isLearnt(stop());
    }

    public String reason() {
        return services.settings().signs().applyTo(step().reason().get());
    }

    /** Says that the last move was wrong; empty where it was not, or once the right digit is on the brush. */
    public String correction() {
        if (tappedBeforeChoosing && inputState().brush() == unchosenBrush) {
            return translated(RuleLessonWords.NOT_YET);
        }
        if (miss == null || (inputState().paints() && inputState().brush() != miss.digit() && isBrushRight())) {
            return "";
        }
        return miss.act() == Act.ENTER ? RuleLessonWords.wrong(miss.digit()) : translated(RuleLessonWords.NOT_THAT);
    }

    /** The digit that the guide asks for on the pad just now, or 0. */
    public int askedDigit() {
        boolean padIsNext = inputState().paints() ? !isBrushRight() : isAtTarget();
        return namesTheMove() && padIsNext ? target().digit() : 0;
    }

    /** The very next thing to do; empty where the reason says it. */
    public String instruction() {
        if (askedDigit() != 0) {
            return RuleLessonWords.tapDigit(askedDigit());
        } else if (step().act() == Act.ANSWER) {
            return translated(RuleLessonWords.ANSWER);
        } else if (asksForCell()) {
            return miss == null ? "" : translated(RuleLessonWords.TAP_CELL);
        } else if (inputState().paints()) {
            return translated(namesTheMove() ? RuleLessonWords.TAP_CELL : RuleLessonWords.WHICH_BRUSH);
        } else if (isAtTarget()) {
            return translated(crossesOut() ? RuleLessonWords.WHICH_TO_CROSS_OUT : RuleLessonWords.WHICH_DIGIT);
        }
        return translated(RuleLessonWords.TAP_CELL);
    }

    /** The heading of the ending. */
    public String verdict() {
        return stop().isRule() && !isDrill()
                ? translated(RuleLessonWords.SOLVED)
                : Drills.Stage.SOLVED.heading(isJustLearnt());
    }

    /** A technique's lesson ends with where to look for it; a rule's with nothing. */
    public String tip() {
        return stop().technique()
                .map(technique -> services.settings().signs().applyTo(LessonWords.tip(technique, stop().game())))
                .orElse("");
    }

    @Override
    public BoardView view() {
        BoardView view = position();
        if (isOver()) {
            return view;
        }
        Step step = step();
        view.tone(step.shaded(), Tone.LINE);
        if (step.seal() != null) {
            view.inspect(step.seal());
        }
        int cell = target().cell();
        if (marksTarget()) {
            String badge = guide.notes().get(cell) == Digits.NONE && !asksForCell() ? "?" : "";
            view.tone(cell, Tone.TARGET).part(List.of(cell), MarkedGroup.TARGET, badge);
        }
        return cursorShows ? view.tone(cursor(), Tone.CURSOR) : view;
    }

    @Override
    public void next() {
        seed++;
        deal();
        say(guidance());
    }

    @Override
    public void run(Command command) {
        telling(() -> follow(command));
    }

    private void follow(Command command) {
        cursorShows |= command instanceof Command.Step;
        unchosenBrush = command instanceof Command.Digit ? 0 : unchosenBrush;
        if (!isOver() && asksForCell() && isPress(command)) {
            attempt(new Move(Act.FIND, cursor(), 0));
        } else if (command != Command.Tool.NOTES) {
            super.run(command);
        }
    }

    @Override
    public void focus(int cell) {
        cursorShows |= cell != cursor();
        telling(() -> super.focus(cell));
    }

    /** Takes an input, and tells a screen reader how a move was judged and what is new in the guide. */
    @SuppressWarnings("ReferenceEquality") // The same miss, made again, is told again.
    private void telling(Runnable input) {
        List<String> known = guidance();
        int moves = made.size();
        Move missed = miss;
        input.run();
        List<String> news = guidance();
        if (made.size() == moves && miss == missed) {
            news.removeAll(known);
        } else if (!isOver()) {
            news.removeIf(known.get(0)::equals);
            news.add(0, miss == null ? translated(RuleLessonWords.RIGHT) : correction());
        }
        say(news);
    }

    /** What the guide shows, its reason first, with the place of the marked cell. */
    private List<String> guidance() {
        if (isOver()) {
            return new ArrayList<>(List.of(verdict(), tip()));
        }
        String place = marksTarget() ? BoardWords.marked(guide.givens().size(), List.of(target().cell())) : "";
        return new ArrayList<>(List.of(reason(), place, instruction()));
    }

    private void say(List<String> sentences) {
        sentences.removeIf(String::isEmpty);
        if (!sentences.isEmpty()) {
            services.host().announce(Message.sentences(sentences));
        }
    }

    private boolean marksTarget() {
        return step().act() != Act.ANSWER && (!asksForCell() || miss != null);
    }

    @Override
    void play(int digit) {
        Act act = step().act();
        if (act == Act.ANSWER) {
            attempt(new Move(act, 0, digit));
        } else if (act != Act.FIND && isOpen(cursor())) {
            attempt(new Move(act, cursor(), digit));
        }
    }

    /** A rule's board can be filled in any order. A technique's steps build on each other. */
    private void attempt(Move move) {
        List<Move> right = stop().isRule() ? guide.moves() : open(step());
        // A tap on the cell with a brush that the player never chose is no answer.
        tappedBeforeChoosing = !right.contains(move) && move.digit() == unchosenBrush && unchosenBrush != 0;
        if (tappedBeforeChoosing) {
            return;
        }
        miss = right.contains(move) ? null : move;
        everMissed |= miss != null;
        if (isDrill()) {
            course.noteDrill(stop(), seed);
        }
        if (miss == null) {
            made.add(move);
            if (!isDrill()) {
                services.host()
                        .remember(services.host().remembered() + " "
                                + guide.moves().indexOf(move));
            }
            if (isOver()) {
                finish(!everMissed);
            }
            followTheGuide();
        }
    }

    /** The rules' lessons teach where to tap. After them the cursor goes to the marked cell by itself. */
    private void followTheGuide() {
        cursorShows = false;
        if ((isDrill() || !stop().isRule()) && !asksForCell() && step().act() != Act.ANSWER) {
            inputState().moveTo(target().cell());
        }
    }

    private void deal() {
        guide = isDrill() ? RuleDrills.deal(stop(), seed) : GuidedBoard.lesson(stop());
        layout = new BoardLayout(figure(), Values.ONE);
        made.clear();
        everMissed = false;
        cursorShows = false;
        // A rule's lesson starts on a given, so that a digit tapped before any cell goes nowhere.
        int cursor = 0;
        while (stop().isRule() && guide.givens().digit(cursor) == 0) {
            cursor++;
        }
        begin(guide.givens(), cursor);
        unchosenBrush = isDrill() && inputState().paints() ? inputState().brush() : 0;
        followTheGuide();
    }

    /** The cells that a board leaves out of its cages lie open together, so that the cages stand out. */
    private Figure figure() {
        Signs signs = services.settings().signs();
        Grid givens = shownAsGiven();
        Figure figure = Figure.of(givens.size(), guide.clues(), clue -> BoardWords.label(clue, signs));
        List<Figure.Shape> cages = new ArrayList<>(figure.cages());
        List<Integer> free = new ArrayList<>();
        for (int cell = 0; cell < givens.cellCount(); cell++) {
            if (givens.digit(cell) == 0) {
                free.add(cell);
            }
        }
        cages.forEach(cage -> free.removeAll(cage.cells()));
        if (!cages.isEmpty() && !free.isEmpty()) {
            cages.add(new Figure.Shape(free, ""));
        }
        return new Figure(figure.size(), cages, figure.seals());
    }

    /** A drill's digits look like entries, since no real board has a given in a cage. */
    private Grid shownAsGiven() {
        return isDrill() ? Grid.empty(guide.givens().size()) : guide.givens();
    }

    /** The givens and the candidates, as the moves so far leave them. */
    private BoardView position() {
        BoardView view = new BoardView(layout, shownAsGiven());
        Grid digits = guide.givens();
        int[] struck = new int[digits.cellCount()];
        for (Move move : made) {
            digits = move.act() == Act.ENTER ? digits.with(move.cell(), move.digit()) : digits;
            struck[move.cell()] |= move.act() == Act.CROSS_OUT ? Digits.of(move.digit()) : Digits.NONE;
        }
        view.entries(digits);
        for (int cell = 0; cell < struck.length; cell++) {
            if (digits.digit(cell) == 0) {
                int left = guide.notes().get(cell) & ~struck[cell];
                view.notes(cell, left).candidates(cell, left, struck[cell], Digits.NONE);
            }
        }
        for (Move move : made) {
            if (move.act() == Act.SUPPOSE && !isOver() && !(crossesOut() && move.cell() == target().cell())) {
                view.ghost(move.cell(), move.digit());
            }
        }
        return view;
    }

    /** Whether a digit is still to be given for this cell. */
    private boolean isOpen(int cell) {
        for (Move move : guide.moves()) {
            if (move.cell() == cell && move.act() != Act.FIND && move.act() != Act.ANSWER && !made.contains(move)) {
                return true;
            }
        }
        return false;
    }

    /** After a miss; and in a rule's first step, while the player learns where to tap. */
    private boolean namesTheMove() {
        return miss != null || (stop().isRule() && !isDrill() && made.isEmpty());
    }

    private boolean isAtTarget() {
        return step().act() == Act.ANSWER || cursor() == target().cell();
    }

    private boolean isBrushRight() {
        return inputState().brush() == target().digit();
    }

    /** The step's next move, in the cursor's cell if it has one there. */
    private Move target() {
        List<Move> open = isOver() ? step().moves() : open(step());
        for (Move move : open) {
            if (move.cell() == cursor()) {
                return move;
            }
        }
        return open.get(0);
    }

    /** Once all are done, the last. */
    private Step step() {
        for (Step step : guide.steps()) {
            if (!open(step).isEmpty()) {
                return step;
            }
        }
        return guide.steps().get(stepCount() - 1);
    }

    private List<Move> open(Step step) {
        List<Move> open = new ArrayList<>(step.moves());
        return open.removeAll(made) && step.act() == Act.FIND ? List.of() : open;
    }
}
