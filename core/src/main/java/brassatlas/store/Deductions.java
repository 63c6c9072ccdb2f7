package brassatlas.store;

import brassatlas.proof.Certificate;
import brassatlas.proof.CertificateCode;
import brassatlas.proof.Checker;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Grid;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The certificates of the charts, a few to a file, so that opening one chart downloads little. */
public final class Deductions {
    static final int CHARTS_PER_FILE = 10;

    private static final RowFile FILE = new RowFile("brass-atlas deductions 1");

    private Deductions() {}

    /** The file that holds this chart's certificate, which is named after its first chart. */
    public static String path(int chartNumber) {
        int first = chartNumber - (chartNumber - 1) % CHARTS_PER_FILE;
        return "atlas/deductions-" + ("" + (1000 + first)).substring(1) + ".txt";
    }

    /** The text of one file, given its certificates by chart number in order. */
    public static String text(Map<Integer, Certificate> certificates) {
        return FILE.write(
                List.copyOf(certificates.entrySet()),
                row -> row.getKey() + " " + CertificateCode.write(row.getValue()));
    }

    /** Replays the chart's certificate from its file. Empty unless that fills the grid at the chart's level. */
    public static Optional<Verdict.Proved> prove(Chart chart, String text) {
        List<Verdict.Proved> proofs = FILE.read(text, row -> {
            MalformedException.unless(row.number() == chart.number());
            Certificate certificate = row.parsed(CertificateCode::read);
            MalformedException.unless(certificate.level() == chart.level());
            Grid answer = MalformedException.unlessPresent(
                    Checker.ofFiveRules(chart.puzzle()).answer(certificate));
            return new Verdict.Proved(chart.puzzle(), answer, chart.level(), certificate.techniques());
        });
        return proofs.isEmpty() ? Optional.empty() : Optional.of(proofs.get(0));
    }
}
