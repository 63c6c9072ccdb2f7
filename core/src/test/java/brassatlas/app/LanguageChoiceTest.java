package brassatlas.app;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.text.Language;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class LanguageChoiceTest implements LanguageChoice.Page {
    private static final Language GERMAN = Language.of("de").orElseThrow();
    private static final Language FRENCH = Language.of("fr").orElseThrow();

    private final TestServices device = new TestServices();
    private final Settings settings = device.services.settings();
    private final LanguageChoice choice = new LanguageChoice(settings, this);

    private final Map<Language, Consumer<Boolean>> fetches = new HashMap<>();
    private Language shown = Language.ENGLISH;
    private int failuresTold;

    @Test
    void aLanguageIsStoredOnlyOnceItsWordsHaveCome() {
        choice.choose(GERMAN, () -> {});
        choice.follow(() -> {});
        assertThat(settings.language()).isEmpty();

        answer(GERMAN, true);
        assertThat(settings.language()).contains(GERMAN);
        assertThat(shown).isEqualTo(GERMAN);
    }

    @Test
    void aLanguageThatFailsLeavesTheOldOneShownAndStored() {
        choice.choose(GERMAN, () -> {});
        answer(GERMAN, true);
        choice.choose(FRENCH, () -> {});
        answer(FRENCH, false);

        assertThat(List.of(shown, choice.wanted(), settings.language().orElseThrow()))
                .containsOnly(GERMAN);
        assertThat(failuresTold).isEqualTo(1);
    }

    @Test
    void aLinksLanguageThatFailsIsOfferedAgain() {
        choice.choose(FRENCH, () -> {});
        assertThat(choice.offer(GERMAN)).isEmpty();
        answer(FRENCH, false);

        assertThat(settings.language()).isEmpty();
        assertThat(choice.offer(Language.ENGLISH)).contains(FRENCH);
    }

    @Test
    void theLastChoiceWinsOverSlowerWords() {
        choice.choose(GERMAN, () -> {});
        choice.choose(FRENCH, () -> {});
        answer(FRENCH, true);
        answer(GERMAN, true);

        assertThat(List.of(shown, settings.language().orElseThrow())).containsOnly(FRENCH);
    }

    @Test
    void anotherTabsChoiceIsTriedUntilItLoadsAndItsFailureIsToldOnce() {
        device.reloaded().services.settings().set(GERMAN);
        for (boolean loaded : List.of(false, false, true)) {
            choice.follow(() -> {});
            answer(GERMAN, loaded);
        }

        assertThat(shown).isEqualTo(GERMAN);
        assertThat(failuresTold).isEqualTo(1);
    }

    private void answer(Language language, boolean loaded) {
        fetches.remove(language).accept(loaded);
    }

    @Override
    public void fetch(Language language, Consumer<Boolean> then) {
        fetches.put(language, then);
    }

    @Override
    public void show(Language language) {
        shown = language;
    }

    @Override
    public void sayNotLoaded() {
        failuresTold++;
    }
}
