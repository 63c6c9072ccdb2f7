package brassatlas.proof;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.SamplePuzzles;
import brassatlas.solver.DealtPuzzles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class CheckerTest {
    @Provide
    Arbitrary<Verdict.Proved> dealt() {
        return DealtPuzzles.any();
    }

    @Property(tries = 60, seed = "1")
    void acceptsTheSolversCertificateAfterATripThroughItsCode(@ForAll("dealt") Verdict.Proved proved) {
        Certificate certificate = certificateOf(proved);
        assertThat(CertificateCode.read(CertificateCode.write(certificate))).contains(certificate);
        assertThat(Checker.of(proved.puzzle()).answer(certificate)).contains(proved.answer());
        assertThat(Checker.ofFiveRules(proved.puzzle()).answer(certificate).isPresent())
                .isEqualTo(proved.level().compareTo(Level.HARD) <= 0);
    }

    @Property(tries = 30, seed = "2")
    void refusesEveryStepForgedToRemoveADigitOfTheAnswer(@ForAll("dealt") Verdict.Proved proved) {
        Checker checker = Checker.of(proved.puzzle());
        int[] candidates = Candidates.of(proved.puzzle().givens());
        int[] answer = Candidates.of(proved.answer());
        for (Step step : certificateOf(proved).steps()) {
            int cell = step.removals().get(0).cell();
            Step forged = new Step(
                    step.technique(), step.subject(), List.of(new Removal(cell, answer[cell])), step.consequences());
            assertThat(checker.follows(forged, candidates)).isFalse();
            assertThat(step.removals())
                    .allMatch(
                            removal -> (removal.digits() & ~checker.removable(step, candidates)[removal.cell()]) == 0);
            assertThat(step.removing(checker.removable(step, candidates))
                            .within(answer)
                            .removals())
                    .isEmpty();
            step.applyTo(candidates);
        }
    }

    @Property(tries = 30, seed = "3")
    void refusesTheLastStepBeforeThoseThatItNeeds(@ForAll("dealt") Verdict.Proved proved) {
        List<Step> steps = new ArrayList<>(certificateOf(proved).steps());
        Collections.rotate(steps, 1);
        assertThat(Checker.of(proved.puzzle()).answer(new Certificate(steps))).isEmpty();
    }

    @Property(tries = 30, seed = "4")
    void refusesACertificateWithoutOneOfItsSteps(@ForAll("dealt") Verdict.Proved proved, @ForAll int which) {
        List<Step> steps = new ArrayList<>(certificateOf(proved).steps());
        steps.remove(Math.floorMod(which, steps.size()));
        assertThat(Checker.of(proved.puzzle()).answer(new Certificate(steps))).isEmpty();
    }

    @Test
    void refusesATrialThatReachesNoContradiction() {
        Verdict.Proved proved = DealtPuzzles.deal(Recipe.of(Game.MATHRAX, 6, Level.MASTER), 1);
        List<Step> steps = new ArrayList<>(certificateOf(proved).steps());
        steps.replaceAll(step -> step.technique() != Technique.TRIAL
                ? step
                : new Step(
                        step.technique(),
                        step.subject(),
                        step.removals(),
                        step.consequences().subList(0, step.consequences().size() - 1)));
        assertThat(Checker.of(proved.puzzle()).answer(new Certificate(steps))).isEmpty();
    }

    @Property(tries = 3000, seed = "5")
    void aRandomSubjectNeitherThrowsNorRemovesADigitOfTheAnswer(@ForAll long seed) {
        Random random = new Random(seed);
        int[] answer = Candidates.of(Sample.PROVED.answer());
        int[] candidates = answer.clone();
        Arrays.setAll(candidates, cell -> answer[cell] | (random.nextInt(64) & random.nextInt() & Digits.upTo(5)));
        List<Line> lines = random.ints(random.nextInt(4), -1, 6)
                .mapToObj(random.nextBoolean() ? Line::row : Line::column)
                .toList();
        List<Integer> clues = random.ints(random.nextInt(4), -1, 16).boxed().toList();
        Subject subject = new Subject(random.nextInt(27) - 1, random.nextInt(70) & ~1, lines, clues);
        Technique technique = List.of(Technique.values()).get(random.nextInt(Technique.values().length));
        Checker checker = Checker.of(Sample.PROVED.puzzle());
        for (int cell = 0; cell < answer.length; cell++) {
            assertThat(checker.follows(
                            new Step(technique, subject, List.of(new Removal(cell, answer[cell])), List.of()),
                            candidates))
                    .isFalse();
        }
    }

    @Test
    void aDamagedCodeIsNoCertificate() {
        String code = CertificateCode.write(certificateOf(Sample.PROVED));
        assertThat(List.of("", "2A", code + "A", code.substring(0, code.length() - 1), "1________", "1B!"))
                .allMatch(text -> CertificateCode.read(text).isEmpty());
    }

    @Test
    void aStepThatDoesNotFollowSpoilsEvenACompleteCertificate() {
        List<Step> steps = new ArrayList<>(certificateOf(Sample.PROVED).steps());
        steps.add(steps.get(0));

        assertThat(Checker.of(Sample.PROVED.puzzle()).answer(new Certificate(steps)))
                .isEmpty();
    }

    @Test
    void aTrialWhoseConsequenceLiesOffTheGridIsRefusedWithoutThrowing() {
        Step offTheGrid = new Step(Technique.ONLY_CANDIDATE, Subject.ofCell(99, Digits.of(1)), List.of(), List.of());
        Step trial = new Step(Technique.TRIAL, Subject.ofCell(0, Digits.of(1)), List.of(), List.of(offTheGrid));

        assertThat(Checker.of(SamplePuzzles.SEALS).follows(trial, Candidates.of(SamplePuzzles.SEALS.givens())))
                .isFalse();
    }

    @Test
    void aCodeHoldsNeitherAnUnknownTechniqueNorATrialWithinATrial() {
        Subject subject = Subject.ofCell(0, Digits.of(1));
        Step inner = new Step(Technique.TRIAL, subject, List.of(), List.of());
        Step outer = new Step(Technique.TRIAL, subject, List.of(), List.of(inner));

        assertThat(CertificateCode.read(CertificateCode.write(new Certificate(List.of(outer)))))
                .isEmpty();
        assertThat(CertificateCode.read("1B" + (char) ('A' + Technique.values().length) + "AA"))
                .isEmpty();
    }

    private static Certificate certificateOf(Verdict.Proved proved) {
        return DealtPuzzles.SOLVER.rate(proved.puzzle()).certificate();
    }

    private static final class Sample {
        static final Verdict.Proved PROVED = DealtPuzzles.deal(Recipe.of(Game.SEALED, 5, Level.MEDIUM), 1);
    }
}
