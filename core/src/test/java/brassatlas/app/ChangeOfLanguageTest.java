package brassatlas.app;

import static brassatlas.text.Message.translated;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.classroom.DealMemo;
import brassatlas.app.classroom.PupilSet;
import brassatlas.app.classroom.SetMaker;
import brassatlas.app.classroom.SetPresenter;
import brassatlas.app.home.AtlasBookmark;
import brassatlas.app.home.AtlasPresenter;
import brassatlas.app.home.HomePresenter;
import brassatlas.app.learn.Demonstration;
import brassatlas.app.learn.Drills;
import brassatlas.app.learn.Lesson;
import brassatlas.app.learn.WorkedBoard;
import brassatlas.app.play.BoardSupply;
import brassatlas.app.play.Opener;
import brassatlas.app.play.Opening;
import brassatlas.app.workshop.Status;
import brassatlas.app.workshop.WorkshopPresenter;
import brassatlas.engine.Engine;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.text.Language;
import brassatlas.text.Message;
import brassatlas.text.ShellWords;
import brassatlas.text.Translation;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A presenter is used in a language that marks every sentence, and the language is then changed. No field that can be
 * reached from the presenter may still hold a marked sentence, since the page would go on showing it.
 */
public class ChangeOfLanguageTest {
    private static final String MARK = "☃";

    public static final Translation MARKED = (Translation) Proxy.newProxyInstance(
            Translation.class.getClassLoader(),
            new Class<?>[] {Translation.class},
            (proxy, method, arguments) -> switch (method.getName()) {
                case "language" -> Language.TRANSLATED.get(0);
                case "template" -> MARK;
                default -> method.invoke(Message.ENGLISH, arguments);
            });

    private final TestServices page = new TestServices();

    @BeforeEach
    void markSentences() {
        Message.use(MARKED);
    }

    @AfterEach
    void speakEnglish() {
        Message.use(Message.ENGLISH);
    }

    @Test
    void aSentenceThatIsKeptIsFound() {
        record Screen(Supplier<List<String>> lines) {}
        List<String> lines = List.of(translated(ShellWords.BACK));

        assertThat(keptSentences(new Screen(() -> lines))).hasSize(1);
    }

    @Test
    void homeAndTheAtlas() {
        BoardSupply supply = new BoardSupply(page.services, page.engine);
        HomePresenter home = new HomePresenter(page.services, supply);
        assertThat(home.nextAction().label()).isEqualTo(MARK);

        assertThat(keptSentences(List.of(home, new AtlasPresenter(page.services, supply, AtlasBookmark.NONE))))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void theGuidedGame(Game game) {
        Lesson first = new Lesson(page.services, Stop.path(game).get(0).steps().get(0));
        assertThat(first.reason()).isEqualTo(MARK);

        assertThat(keptSentences(first)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"#/daily/calcudoku/2028-12-31", "#/daily", "#/mathrax/161", "#/play/4:p,i"})
    void aBoardThatCannotOpen(String address) {
        Opener opener = new Opener(page.services, new BoardSupply(page.services, page.engine), Route.parse(address));
        opener.start();
        page.engine.replyToAll();

        assertThat(opener.opening()).isInstanceOfAny(Opening.Refused.class, Opening.Unplayable.class);
        assertThat(keptSentences(opener)).isEmpty();
    }

    @Test
    void aSetAndItsDamagedLinks() {
        DealMemo memo = new DealMemo();
        SetMaker maker = new SetMaker(page.services, memo);
        maker.form().weeks().type("2");
        maker.make();
        page.engine.replyToAll();
        SetPresenter set =
                new SetPresenter(page.services, memo, page.host.visited.get(0).detail());
        SetPresenter damaged = new SetPresenter(page.services, memo, "x");
        PupilSet pupils = new PupilSet(page.services, memo, "x");

        assertThat(List.of(set.sheets().get(0).whose(), damaged.refusal(), pupils.refusal()))
                .containsOnly(MARK);
        assertThat(keptSentences(List.of(maker, maker.pastSets().all(), set, damaged, pupils)))
                .isEmpty();
    }

    @Test
    void theHelp() {
        Demonstration demonstration = new Demonstration(page.host);
        demonstration.turn(1);

        assertThat(keptSentences(List.of(demonstration, new WorkedBoard()))).isEmpty();
    }

    @Test
    void aLessonAndItsDrills() {
        Stop stop = Stop.of(Game.CALCUDOKU, Technique.ONLY_PLACE);
        Lesson lesson = new Lesson(page.services, new Next.Lesson(stop));
        Drills drills = new Drills(page.services, stop);

        drills.next();
        page.engine.replyToAll();
        drills.hint();
        assertThat(keptSentences(List.of(lesson, drills)))
                .as("the worker words them")
                .isNotEmpty();

        speakEnglish();

        drills.reword();
        page.engine.replyToAll();

        assertThat(keptSentences(List.of(lesson, drills))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "no puzzle", "4:a_7a__a_aaba,d2s2m8m3d2a6a4s1", "4:a_7a__a_aaba,d2s2m8m3d2a6a4s2", "4:p,i"})
    void theWorkshopWithItsVerdictAndItsSuggestion(String code) {
        WorkshopPresenter workshop = new WorkshopPresenter(page.services, code);
        for (int round = 0; round < 2; round++) {
            markSentences();
            page.engine.replyToAll();
            workshop.draftView();
            assertThat(workshop.adviser().status().title()).isEqualTo(MARK);

            speakEnglish();
            workshop.draftView();
            assertThat(keptSentences(workshop)).isEmpty();
            workshop.accept(Status.Offer.SUGGEST_FIX);
        }
    }

    /** The paths of the fields that hold a marked sentence. */
    private static List<String> keptSentences(Object root) {
        List<String> found = new ArrayList<>();
        search(root, "", Collections.newSetFromMap(new IdentityHashMap<>()), found);
        return found;
    }

    private static void search(Object value, String path, Set<Object> seen, List<String> found) {
        // The host and the engine of a test keep a log of what passed through them.
        if (value == null || value instanceof Host || value instanceof Engine || !seen.add(value)) {
            return;
        }
        if (value instanceof String text && text.contains(MARK)) {
            found.add(path);
        } else if (value instanceof Collection<?> items) {
            items.forEach(item -> search(item, path, seen, found));
        } else if (value instanceof Map<?, ?> map) {
            search(map.values(), path, seen, found);
        } else if (value instanceof Optional<?> optional) {
            search(optional.orElse(null), path, seen, found);
        } else if (value instanceof Object[] array) {
            search(Arrays.asList(array), path, seen, found);
        } else if (value.getClass().getName().startsWith("brassatlas.")) {
            for (Field field : value.getClass().getDeclaredFields()) {
                search(read(field, value), path + "." + field.getName(), seen, found);
            }
        }
    }

    private static Object read(Field field, Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException closed) {
            throw new LinkageError(field.toString(), closed);
        }
    }
}
