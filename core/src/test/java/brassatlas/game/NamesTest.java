package brassatlas.game;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.store.KnownTimes;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {
    @Test
    void noSpaceOfAnyScriptIsAName() {
        assertThat(IntStream.rangeClosed(0, 0xffff).filter(Character::isSpaceChar))
                .isNotEmpty()
                .noneMatch(point -> Names.isFit(Character.toString(point)));
    }

    @ParameterizedTest
    @ValueSource(ints = {0xad, 0x115f, 0x180e, 0x200c, 0x200f, 0x2060, 0x2800, 0x3164, 0xffa0, 0xe0041, 0xe0100})
    void invisibleCharactersAreNoNameButMayStandInOne(int point) {
        String blank = Character.toString(point);

        assertThat(Names.tidied(blank + " " + blank + "\u0301")).isEmpty();
        assertThat(Names.isFit(blank)).isFalse();
        assertThat(Names.isFit("A" + blank + "B")).isTrue();
    }

    @Test
    void aTimeThatWasStoredUnderAnInvisibleNameIsKept() {
        assertThat(KnownTimes.read("3 9000 \u3164")).contains(new KnownTime(3, 9000, "?"));
    }
}
