package brassatlas.charts.publish;

import brassatlas.charts.sat.SatProver;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.proof.Checker;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Level;
import brassatlas.solver.Rating;
import brassatlas.solver.Solver;
import brassatlas.store.Chart;
import brassatlas.store.Daily;
import brassatlas.store.Deductions;
import java.util.List;
import java.util.Optional;

/** Proves a publication twice: the plain checker replays a deduction, and Sat4j must find that answer and no other. */
final class Prover {
    private static final ThreadLocal<Solver> SOLVERS = ThreadLocal.withInitial(Solver::new);

    private Prover() {}

    static String chartName(int number) {
        return "atlas/" + number;
    }

    static String dailyName(DailySeries series, Day day) {
        return "daily/" + series.id() + "/" + day;
    }

    /** A chart's deduction is the published one, since that is what the page replays. */
    static Finding prove(Chart chart, String deductions) {
        Level level = SOLVERS.get().deduce(chart.puzzle()).finish();
        return confirm(chartName(chart.number()), Deductions.prove(chart, deductions), chart.level(), level);
    }

    static Finding prove(DailySeries series, Daily daily) {
        Rating rating = SOLVERS.get().rate(daily.puzzle());
        Optional<Verdict.Proved> deduced = Checker.of(daily.puzzle())
                .answer(rating.certificate())
                .map(answer -> new Verdict.Proved(daily.puzzle(), answer, rating.level(), rating.techniques()));
        return confirm(dailyName(series, daily.day()), deduced, daily.level(), rating.level());
    }

    private static Finding confirm(String name, Optional<Verdict.Proved> deduced, Level published, Level rated) {
        if (deduced.isEmpty()) {
            return new Finding.Unsound(name, "No checked deduction fills its grid.");
        }
        if (!SatProver.answers(deduced.get().puzzle())
                .equals(List.of(deduced.get().answer()))) {
            return new Finding.Unsound(name, "Sat4j does not find the deduced answer to be the only one.");
        }
        if (rated != published) {
            return new Finding.Unsound(name, "It is published as " + published.id() + ", but is " + rated.id() + ".");
        }
        return new Finding.Sound(name, deduced.get());
    }
}
