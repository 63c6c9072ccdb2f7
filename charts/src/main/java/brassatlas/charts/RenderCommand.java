package brassatlas.charts;

import brassatlas.charts.press.PictureFormat;
import brassatlas.charts.press.Section;
import brassatlas.drawing.Picture;
import brassatlas.proof.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "render", description = "Draws one puzzle as an SVG, PNG or PDF picture.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RenderCommand extends Subcommand {
    @Option(names = "--out", required = true, paramLabel = "FILE", description = "Its name ends in .svg, .png or .pdf.")
    Path out;

    @Option(names = "--answer", description = "Fill in the answer.")
    boolean answer;

    @Option(names = "--title", paramLabel = "T", description = "What an SVG or PDF is called. It is not drawn.")
    @Nullable
    String title;

    @Mixin
    BareOption bare;

    @Mixin
    LanguageOption language;

    @Parameters(paramLabel = "FILE", description = "One typed puzzle, code or ID; - is standard input.")
    String file;

    @Override
    public Integer call() throws Exception {
        return language.speaking(this::render);
    }

    private int render() throws IOException {
        PictureFormat format = PictureFormat.ofFile(out.toString())
                .orElseThrow(() -> wrongCall("The name after --out must end in .svg, .png or .pdf."));
        OutputFile output = new OutputFile(out);
        List<PuzzleFiles.Entry> entries = PuzzleFiles.read(file, main.in());
        if (entries.size() > 1) {
            throw new CommandFailure("A picture is of one puzzle, and this file has " + entries.size()
                    + " entries. For several, use book.");
        }
        Verdict.Proved proved =
                bare.examine(entries.get(0), main.err()).proved().orElse(null);
        if (proved == null) {
            return Exit.FAILURE;
        }
        Picture picture = Picture.of(proved.puzzle(), language.signs());
        if (answer) {
            picture.view().entries(proved.answer());
        }
        output.write(format.write(picture, Objects.requireNonNullElse(title, Section.kind(proved))));
        return Exit.SUCCESS;
    }
}
