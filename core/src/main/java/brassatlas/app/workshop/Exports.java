package brassatlas.app.workshop;

import brassatlas.app.Host;
import brassatlas.format.KeenId;
import brassatlas.format.TwoGridsWriter;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.TextFile;
import java.util.Optional;

/** A complete draft as text or a file, whatever its answers. */
public record Exports(Puzzle puzzle, Host host) {
    public String grids() {
        return TwoGridsWriter.write(puzzle);
    }

    /** Empty where Keen cannot hold the puzzle. */
    public Optional<String> keenId() {
        return KeenId.write(puzzle);
    }

    public void download() {
        host.download(new TextFile(puzzle.game().id() + "-" + puzzle.size() + "x" + puzzle.size() + ".txt", grids()));
    }
}
