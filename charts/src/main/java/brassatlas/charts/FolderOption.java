package brassatlas.charts;

import brassatlas.charts.publish.ChartsFolder;
import brassatlas.store.Atlas;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The option of every command that works on the published files. */
final class FolderOption {
    @Option(names = "--folder", paramLabel = "DIR", description = "The published files; charts by default.")
    Path root = Path.of("charts");

    ChartsFolder folder() {
        return new ChartsFolder(root);
    }

    /** For commands that build on what is there, so that a call from the wrong place says so. */
    ChartsFolder published() {
        if (!folder().has(Atlas.PATH)) {
            throw new CommandFailure("There is no " + root.resolve(Atlas.PATH)
                    + ". Run this from the project's root, or name the folder with --folder.");
        }
        return folder();
    }
}
