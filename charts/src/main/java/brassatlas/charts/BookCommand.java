package brassatlas.charts;

import static brassatlas.text.Message.translated;

import brassatlas.charts.press.Book;
import brassatlas.charts.press.Paper;
import brassatlas.charts.press.Section;
import brassatlas.proof.Verdict;
import brassatlas.text.PublishWords;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "book", description = "Sets puzzles as a PDF book, and their answers as a second.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class BookCommand extends Subcommand {
    private static final int MOST_PUZZLES = 10_000;
    private static final int MOST_PER_PAGE = 12;
    private static final int WIDEST_BINDING = 30;
    private static final int LONGEST_NAME = 200;
    private static final int PROGRESS_STEP = 50;

    @Option(names = "--out", required = true, paramLabel = "FILE.pdf", description = "The book, with no answers.")
    Path out;

    @Option(names = "--answers", paramLabel = "FILE.pdf", description = "Its key.")
    @Nullable
    Path answers;

    @Option(names = "--title", paramLabel = "T", description = "The book's title.")
    String title = "";

    @Option(names = "--section", paramLabel = "NAME", description = "A section's name; repeat it for each in turn.")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--per-page",
            paramLabel = "K",
            description = "Puzzles to a page, 1 to 12. The default is as many as leave room to write.")
    @Nullable
    Integer perPage;

    @Option(
            names = "--paper",
            paramLabel = "P",
            description = "a4, letter, a5 or 6x9. The default is a4 or letter, by the language's region.")
    @Nullable
    String paper;

    @Option(
            names = "--binding",
            paramLabel = "MM",
            description = "Millimetres added to the margin at the spine, 0 to 30. The default is 8.")
    int binding = 8;

    @Option(
            names = "--font",
            paramLabel = "FILE",
            description = "A TrueType font for characters that ours lack, tried before the system's. May be repeated.")
    List<Path> fonts = new ArrayList<>();

    @Mixin
    BareOption bare;

    @Mixin
    LanguageOption language;

    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A section's codes or IDs, one a line, or one typed puzzle; - is standard input.")
    List<String> files;

    @Override
    public Integer call() throws Exception {
        return language.speaking(this::publish);
    }

    private int publish() throws IOException {
        Book.Design design = design();
        OutputFile book = pdf(out);
        OutputFile key = answers == null ? null : pdf(answers);
        require(key == null || !key.isAt(out), "The answers need a file of their own, apart from --out.");
        List<List<PuzzleFiles.Entry>> groups = read();
        require(
                names.size() <= groups.size(),
                "There are more names than sections, of which the files make " + groups.size() + ".");
        int count = groups.stream().mapToInt(List::size).sum();
        List<Section> sections = prove(groups, count);
        // Both are set before either is written, so that a failure cannot pair a new book with an old key.
        byte[] puzzles = Book.puzzles(design, sections, progress("Set %d of %d puzzles.", count));
        if (key != null) {
            key.write(Book.key(design, sections, progress("Set %d of %d answers.", count)));
        }
        book.write(puzzles);
        return Exit.SUCCESS;
    }

    private Book.Design design() {
        require(
                perPage == null || (perPage >= 1 && perPage <= MOST_PER_PAGE),
                "--per-page must be from 1 to " + MOST_PER_PAGE + ".");
        require(binding >= 0 && binding <= WIDEST_BINDING, "--binding must be from 0 to " + WIDEST_BINDING + ".");
        require(
                title.length() <= LONGEST_NAME && names.stream().allMatch(name -> name.length() <= LONGEST_NAME),
                "A title or a section's name may have " + LONGEST_NAME + " characters at most.");
        return new Book.Design(
                title.isBlank() ? translated(PublishWords.PUZZLES) : title,
                paper == null
                        ? Paper.usualIn(language.region())
                        : Paper.withId(paper).orElseThrow(() -> wrongCall("--paper must be a4, letter, a5 or 6x9.")),
                perPage == null ? OptionalInt.empty() : OptionalInt.of(perPage),
                binding,
                language.signs(),
                fonts);
    }

    private OutputFile pdf(Path path) {
        require(path.toString().toLowerCase(Locale.ROOT).endsWith(".pdf"), "The name " + path + " must end in .pdf.");
        return new OutputFile(path);
    }

    /** Each file is a section, but files of one puzzle each, as typed ones are, share one while they follow in turn. */
    private List<List<PuzzleFiles.Entry>> read() {
        List<List<PuzzleFiles.Entry>> groups = new ArrayList<>();
        boolean afterSingle = false;
        int count = 0;
        for (String file : files) {
            List<PuzzleFiles.Entry> entries = PuzzleFiles.read(file, main.in());
            count += entries.size();
            if (count > MOST_PUZZLES) {
                throw new CommandFailure("A book holds " + MOST_PUZZLES + " puzzles at most. Split it into volumes.");
            }
            if (!afterSingle || entries.size() > 1) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).addAll(entries);
            afterSingle = entries.size() == 1;
        }
        return groups;
    }

    private List<Section> prove(List<List<PuzzleFiles.Entry>> groups, int count) {
        IntConsumer progress = progress("Proved %d of %d puzzles.", count);
        List<Section> sections = new ArrayList<>();
        int tried = 0;
        int refused = 0;
        for (List<PuzzleFiles.Entry> group : groups) {
            List<Verdict.Proved> puzzles = new ArrayList<>();
            for (PuzzleFiles.Entry entry : group) {
                bare.examine(entry, main.err()).proved().ifPresent(puzzles::add);
                progress.accept(++tried);
            }
            refused += group.size() - puzzles.size();
            int index = sections.size();
            sections.add(
                    index < names.size() ? new Section(names.get(index), puzzles) : Section.of(index + 1, puzzles));
        }
        if (refused > 0) {
            throw new CommandFailure(
                    "No book was written, because " + refused + " of " + count + " cannot be printed.");
        }
        return sections;
    }

    private IntConsumer progress(String template, int count) {
        return done -> {
            if (done % PROGRESS_STEP == 0) {
                main.err().println(String.format(Locale.ROOT, template, done, count));
            }
        };
    }
}
