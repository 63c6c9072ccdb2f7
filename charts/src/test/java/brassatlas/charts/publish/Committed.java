package brassatlas.charts.publish;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The published files of this repository, whether tests run from its root or from this module. */
public final class Committed {
    public static final ChartsFolder FOLDER =
            new ChartsFolder(Path.of(Files.isDirectory(Path.of("charts")) ? "charts" : "."));

    private Committed() {}

    /** A folder to experiment on, with the atlas and no dailies. */
    public static ChartsFolder copyAtlasTo(Path root) throws IOException {
        ChartsFolder copy = new ChartsFolder(root);
        try (var files = Files.list(FOLDER.root().resolve("atlas"))) {
            files.map(file -> "atlas/" + file.getFileName()).forEach(path -> copy.write(path, FOLDER.read(path)));
        }
        new Ledger(copy).recordAtlas();
        return copy;
    }
}
