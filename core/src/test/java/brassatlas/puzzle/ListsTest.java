package brassatlas.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ListsTest {
    private static final List<String> WORDS = List.of("seal", "row", "cage");

    @Test
    void itemsKeepTheirOrder() {
        assertThat(Lists.map(WORDS, String::length)).containsExactly(4, 3, 4);
        assertThat(Lists.where(WORDS, word -> word.length() == 4)).containsExactly("seal", "cage");
        assertThat(Lists.first(WORDS, word -> word.length() == 4)).contains("seal");
        assertThat(Lists.sorted(WORDS, (a, b) -> a.length() - b.length())).containsExactly("row", "seal", "cage");
        assertThat(Lists.concat(WORDS, List.of("row"))).containsExactly("seal", "row", "cage", "row");
        assertThat(Lists.generate(3, WORDS::get)).isEqualTo(WORDS);
        assertThat(Lists.indices(5, index -> index % 2 == 0)).containsExactly(0, 2, 4);
    }

    @Test
    void allOfNothingPassesAndNoneOfItDoes() {
        assertThat(Lists.all(List.of(), item -> false)).isTrue();
        assertThat(Lists.any(List.of(), item -> true)).isFalse();
        assertThat(Lists.all(WORDS, word -> word.length() == 4)).isFalse();
        assertThat(Lists.count(WORDS, word -> word.length() == 4)).isEqualTo(2);
    }
}
