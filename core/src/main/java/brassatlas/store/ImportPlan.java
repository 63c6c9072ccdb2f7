package brassatlas.store;

import brassatlas.game.Attempt;
import brassatlas.game.Finish;
import brassatlas.game.Interruption;
import brassatlas.game.Origin;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Import.Outcome;
import brassatlas.store.Import.Part;
import brassatlas.store.UndoLog.Write;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What an import would write, given the answers so far, and what it must still ask. Making one writes nothing. */
final class ImportPlan {
    /** Writes that are made together or not at all. {@code board} is the save that they store, or belong with. */
    record Step(Part part, @Nullable Save board, List<Write> writes) {}

    /** {@code id} is the same for as long as both sides are. */
    record Question(String id, Part part, @Nullable Conflict conflict) {}

    final List<Question> questions = new ArrayList<>();
    final List<Step> steps = new ArrayList<>();

    /** By the board's name. The note that a chart was looked at is no board to the player, and has none. */
    final Map<String, Outcome> outcomes = new HashMap<>();

    int replaysBeyondBound;

    private final Library library;
    private final HeldStorage store;
    private final Function<Origin, Optional<Puzzle>> published;
    private final Map<String, Boolean> keepsHere;
    private final List<Runnable> work = new ArrayList<>();
    private int done;

    /** The boards that change, as they are here and as they will be. */
    private final Map<String, Save> replaced = new HashMap<>();

    private final Map<String, Save> results = new LinkedHashMap<>();
    private final Map<String, Optional<String>> heads = new HashMap<>();
    private final List<String> spareKeys;
    private int replays;
    private int replayCharacters;

    ImportPlan(
            Library library,
            ImportedFile file,
            Function<Origin, Optional<Puzzle>> published,
            Map<String, Boolean> keepsHere) {
        this.library = library;
        this.store = library.store;
        this.published = published;
        this.keepsHere = keepsHere;
        spareKeys = store.storage.keys(SaveKeys.SPARE);
        for (int length : library.recordings().lengths()) {
            replays++;
            replayCharacters += length;
        }
        file.saves.forEach(save -> work.add(() -> offer(save)));
        // Where room runs out, the charts have come first, then the documents, and then the newest boards.
        planBoards(file, true);
        file.documents.forEach((name, text) -> work.add(() -> offerDocument(name, text)));
        work.add(() -> offerActivity(file.activity));
        planBoards(file, false);
    }

    private void planBoards(ImportedFile file, boolean charts) {
        Set<String> names = new HashSet<>();
        for (Save save : newestFirst(file.saves, charts)) {
            work.add(() -> {
                if (names.add(save.name())) {
                    addBoard(save.name());
                }
            });
        }
        Set<String> recorded = new HashSet<>();
        newestFirst(file.recordings, charts).forEach(save -> work.add(() -> offerRecording(save, recorded)));
    }

    /** Does one small piece of the planning, and returns false once there is none left. */
    boolean advance() {
        if (done == work.size()) {
            return false;
        }
        work.get(done++).run();
        return true;
    }

    private static List<Save> newestFirst(List<Save> all, boolean charts) {
        return Save.newestFirst(Lists.where(all, save -> (save.origin() instanceof Origin.Chart) == charts));
    }

    private static Save imported(Save inFile) {
        boolean chart = inFile.origin() instanceof Origin.Chart;
        Attempt attempt = chart ? inFile.attempt().interrupted(Interruption.IMPORTED) : inFile.attempt();
        return inFile.with(inFile.written(), attempt, inFile.finish());
    }

    private void offer(Save inFile) {
        Outcome outcome = outcome(imported(inFile));
        if (inFile.isListed()) {
            // A file may hold several copies of one board, which counts once.
            outcomes.merge(
                    inFile.name(),
                    outcome,
                    (first, next) -> first == Outcome.ALREADY_HERE || next == Outcome.TAKEN ? next : first);
        }
    }

    private Outcome outcome(Save other) {
        String name = other.name();
        if (!(other.origin() instanceof Origin.Plain)
                && !published.apply(other.origin()).equals(Optional.of(other.puzzle()))) {
            return Outcome.NOT_PUBLISHED;
        }
        heads.putIfAbsent(name, Optional.ofNullable(store.storage.get(SaveKeys.HEAD + name)));
        String head = store.stored.head(name);
        Save stored = head == null ? null : store.stored.verified(name, head, other.puzzle());
        if (head != null && stored == null) {
            return Outcome.BLOCKED;
        }
        Save held = store.held(name);
        Save here = results.getOrDefault(name, held == null ? stored : held);
        Save result = here == null ? other : Copies.merged(here, other);
        // A board that is only held is not yet here for good, so it is reported with those that could not be stored.
        if (here != null && held == null && (here.hasChartTime() || (result != null && !addsTo(here, result)))) {
            boolean sameFinish = other.finish() == null || Objects.equals(here.finish(), other.finish());
            return result != null && sameFinish ? Outcome.ALREADY_HERE : Outcome.KEPT_HERE;
        }
        if (here != null && result == null) {
            if (here.hasChartTime()
                    || keepsHere(
                            SaveText.whole(here) + SaveText.whole(other),
                            Part.BOARDS,
                            () -> Conflict.between(other.puzzle(), here, other))) {
                return Outcome.KEPT_HERE;
            }
            result = Copies.replacing(other, here, Finish.standing(here.origin(), here.finish(), other.finish()));
        }
        results.put(name, Objects.requireNonNull(result));
        if (stored != null) {
            replaced.put(name, stored);
        }
        return Outcome.TAKEN;
    }

    /** The player's answer. Where there is none yet, the question is noted. */
    private boolean keepsHere(String id, Part part, Supplier<@Nullable Conflict> conflict) {
        if (!keepsHere.containsKey(id)) {
            questions.add(new Question(id, part, conflict.get()));
        }
        return keepsHere.getOrDefault(id, true);
    }

    private static boolean addsTo(Save here, Save merged) {
        Attempt before = here.attemptAt(merged.written());
        return !Copies.continues(here, merged)
                || !here.set().equals(merged.set())
                || !Objects.equals(here.finish(), merged.finish())
                || merged.attempt().phase() != before.phase()
                || merged.attempt().mode() != before.mode()
                || !before.charged(merged.attempt())
                        .equals(before.interrupted(merged.attempt().interruption()));
    }

    private void addBoard(String name) {
        Save save = results.get(name);
        if (save == null) {
            return;
        }
        List<Write> writes = new ArrayList<>();
        store.stored.missingChunks(save).forEach((key, text) -> writes.add(new Write(key, null, text)));
        writes.add(new Write(
                SaveKeys.HEAD + name, heads.getOrDefault(name, Optional.empty()).orElse(null), SaveText.head(save)));
        Save earlier = replaced.get(name);
        if (earlier != null) {
            for (String key : spareKeys) {
                String line = key.startsWith(SaveKeys.SPARE + name + ":") ? store.storage.get(key) : null;
                Save spare = line == null ? null : store.stored.verified(name, line, earlier.puzzle());
                if (spare != null && Copies.continues(earlier, spare)) {
                    writes.add(new Write(key, line, null));
                }
            }
        }
        steps.add(new Step(Part.BOARDS, save, writes));
    }

    /** The finished boards that take the place of stored ones, whose chunks are then needless. */
    List<String> finishedHere() {
        return Lists.where(
                replaced.keySet(),
                name -> Objects.requireNonNull(replaced.get(name)).journal().earlier() != null
                        && Objects.requireNonNull(results.get(name)).attempt().isSolved());
    }

    private @Nullable Save afterwards(String name) {
        return results.containsKey(name) ? results.get(name) : store.latest(name);
    }

    /** A recording comes with the finish that it made, and displaces no other board's. */
    private void offerRecording(Save recorded, Set<String> taken) {
        String key = Recordings.PREFIX + recorded.name();
        String line = SaveText.recorded(imported(recorded));
        Save board = afterwards(recorded.name());
        Recordings recordings = library.recordings();
        if (!recordings.isOfTheFinish(line, board)
                || recordings.isOfTheFinish(store.read(key), board)
                || !taken.add(key)) {
            return;
        }
        if (!Recordings.isLasting(key)) {
            if (!Recordings.isKept(key, line)
                    || replays >= Recordings.MAX_COUNT
                    || replayCharacters + line.length() > Recordings.MAX_CHARACTERS) {
                replaysBeyondBound++;
                return;
            }
            replays++;
            replayCharacters += line.length();
        }
        add(Part.REPLAYS, board, key, line);
    }

    private static Part partOf(String name) {
        return switch (name) {
            case "settings" -> Part.SETTINGS;
            case "workshop" -> Part.DRAFT;
            case DocumentMerge.COURSE -> Part.COURSE;
            case KnownTimes.DOCUMENT -> Part.TIMES;
            case Races.DOCUMENT -> Part.RACES;
            case Stalls.DOCUMENT -> Part.STALLS;
            default ->
                name.startsWith(OwnClaims.PREFIX + "chart-")
                        ? Part.CLAIMS
                        : name.startsWith("set-") ? Part.SETS : Part.OTHER;
        };
    }

    private void offerDocument(String name, String text) {
        String key = Document.PREFIX + name;
        String here = store.read(key);
        Part part = partOf(name);
        Save chart = part == Part.CLAIMS ? afterwards(name.substring(OwnClaims.PREFIX.length())) : null;
        String result;
        if (part == Part.CLAIMS) {
            // A claim belongs to its finish. One whose finish does not stand here lives on among the known times.

            result = DocumentMerge.claims(text, chart) && !DocumentMerge.claims(here, chart) ? text : here;
        } else if (here == null || here.equals(text)) {
            result = text;
        } else if (Document.versionOf(here) != Document.versionOf(text)) {
            result = here;
        } else if (part == Part.RACES) {
            result = Races.merged(here, text);
        } else if (part == Part.SETTINGS || part == Part.DRAFT) {
            result = keepsHere(name + here, part, () -> null) ? here : text;
        } else {
            result = DocumentMerge.merged(key, here, text);
        }
        add(part, chart, key, result);
    }

    private void offerActivity(List<String> activity) {
        Map<String, StringBuilder> months = new TreeMap<>();
        for (String line : activity) {
            months.computeIfAbsent(ActivityLog.key(line), key -> new StringBuilder())
                    .append(line)
                    .append('\n');
        }
        months.forEach((key, lines) -> add(
                Part.ACTIVITY,
                null,
                key,
                DocumentMerge.merged(key, Objects.requireNonNullElse(store.read(key), ""), lines.toString())));
    }

    private void add(Part part, @Nullable Save board, String key, @Nullable String text) {
        String before = store.storage.get(key);

        if (text != null && !text.equals(before) && !Document.isNewer(key, before, text)) {
            steps.add(new Step(part, board, List.of(new Write(key, before, text))));
        }
    }
}
