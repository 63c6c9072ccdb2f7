package brassatlas.format;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.text.ReadingWords;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ~                                                | There is nothing here to read.
            Dear diary~it rained                             | No puzzle was found here.
            https://example.org:8080/#/learn                 | No puzzle was found here.
            6dh#123                                          | “6dh#123” is a random seed, not a puzzle.
            https://example.org/keen.html#6dh%23123          | “6dh#123” is a random seed
            6:yya9,a126                                      | This Keen ID has “y” among its walls.
            4:a_7a__a_aa                                     | This game ID is cut short.
            4:a_7a__a_aaba,d2s2m8m                           | This game ID is cut short.
            4:a_7a__a_aaba,d2s2m8                            | This puzzle has 8 cages but 3 clues.
            4:a_7a__a_aab,d2s2m8m3d2a6a4s1                   | This Keen ID describes 23 edges, but its grid has 25.
            4:a_7a__a_aaba,d2s2m8m3d2a6a4q1                  | This game ID has “q” where it does not belong.
            4:a_7a__a_aaba,d2s2m8m3d2a6a4s1 2                | A number follows this game ID
            4:a_7a__a_aaba,d2s2m8m3d2a6a4s1~5:p3h,dA6S0dA4aS1c | This holds more than one puzzle.
            13:a_7a,a3                                       | This grid is 13×13. Sizes run from 3×3 to 12×12.
            5:p3g,dA6S0dA4aS1c                               | The givens of this Mathrax ID cover only 24 of its 25 cells.
            5:p3h,dA6S0dA4aS1cE                              | The seals of this Mathrax ID cover more than its 16 corners.
            5:p7h,dA6S0dA4aS1c                               | Row 4, column 2: a given must be a digit from 1 to 5, not “7”.
            1m5a                                             | This puzzle code is cut short.
            1m3000000000000000                               | This puzzle code is damaged
            AABB~CDDC~3412~4123~A:3+ B:1- C:6* D:4/          | Row 2, column 1: cage C is in two pieces.
            AAAB~CCDD~3412~4123~A:3- B:1- C:6* D:4/          | Row 1, column 4: cage B has 1 cell, but − and ÷ need two or more.
            AAB~CCB~012~A:3+ B:1- C:2*                       | Row 3, column 1: 0 is not one of this puzzle’s numbers.
            Values: 2 4 6~AAB~CCB~246~A:3+ B:1- C:2*         | Line 1: these numbers cannot be played.
            Values: 0 1 2 3~AAB~CCB~012~A:3+ B:1- C:2*       | Line 1: there are 4 numbers here, but the grid is 3×3.
            Values: zero~- - -~- - -~- - -~4+ -~- -          | Only a Calcudoku can have other numbers
            Values: negative~AAB~CCB~DDD~A:-1 B:1- C:2* D:0* | Row 1, column 1: write 1− for a difference
            AABB~CCDD~3412~4123~A:3+ B:1- C:6*               | Row 2, column 3: cage D has no clue.
            AABB~CCDD~3412~4123~A:3+ B:1- C:6* D:4/ E:2      | Line 5: there is a clue for cage E, which is not in the grid.
            AABB~CCDD~3412~4123~A:3+ B:1- C:6* D:4/~A:2*     | Line 6: cage A has two clues.
            AABB~CCDD~3412~4123~A:3+, B:one, C:6*, D:4/      | Line 5: “B:one” cannot be read as a cage’s clue
            AABB~CCDD~3412~4123~A:3+ B:1- D:4/ C:1,024*      | Line 5: “024*” cannot be read
            AABB~CCDD~3412~4123~3+~1o-~6*~4/                 | Line 6: “1o-” cannot be read
            AABB~CCDD~3412~4123~3+~1-~6*                     | This puzzle has 4 cages but 3 clues.
            AABB~CCDD~3412~4123                              | This puzzle has 4 cages but no clues.
            AABB~CCDD~3412~4123~3+~1-~6*~99999999999*        | Row 2, column 3: this target is too large
            AABB~CCDD~3?12~4123~3+~1-~6*~4/                  | Row 3, column 2: “?” is neither a cage’s letter nor a given.
            Title~AABB~CCD~EEFF~GGHH~A:3+                    | Line 3: this row has 3 cells and needs 4.
            AABB~CCDD~EEFF~A:3+                              | Line 1: the grid that starts here has 3 rows of 4 cells
            AABB~CCDD~3412~4123~CC12~A:3+ B:1- C:6* D:4*     | Line 1: the grid that starts here has 5 rows of 4 cells
            5x5~AABB~CCDD~3412~4123~A:3+ B:1- C:6* D:4/      | Line 1: the size is given as 5, but the grid is 4×4.
            AA~BB~A:3+ B:3+                                  | This grid is 2×2.
            - - -~- -~- - -~4+ -~- -                         | Line 2: this row has 2 cells and needs 3.
            - - -~- - -~- - -~4+ -                           | There are 4 rows. A 3×3 needs 6 as a Calcudoku
            - - -~- - -~- - -~4 -~- -                        | Line 4: “4” is not a seal.
            - - -~- 2+ -~- - -~4+ -~- -                      | Row 2, column 2: a given must be a digit from 1 to 3, not “2+”.
            6+ 6+ -~6+ - -~6+ - -~1 1 1~2 2 2~3 3 3          | Row 1, column 2: cage 1 has two clues.
            6+ - -~- - -~6+ - -~1 1 1~2 2 2~3 3 3            | Row 2, column 1: cage 2 has no clue.
            6+ - -~6+ - -~6+ - -~1 1 1~2 ? 2~3 3 3           | Line 5: “?” is not a cage number.
            6+ - -~- - -~6+ - -~A A A~B B B~C C C            | Row 2, column 1: cage B has no clue.
            6+,,~,,~6+,,~,,~1,1,1~2,2,2~3,3,3                | Row 2, column 1: cage 2 has no clue.
            AABB A:3+~CCDD B:1-~3412 C:6*~4123               | Row 2, column 3: cage D has no clue.
            - - -~- - -~- - -~4+ -~- -~- -                   | There are 3 rows of seals, but a 3×3 has 2.
            3+ 1,2~3/ 3,6~6x 4,7~3 5~1- 8,7                  | Row 3, column 1: this cell is listed twice.
            3+ 1,2~3/ 3,6~6x 4,7~1- 8,9                      | Row 2, column 2: no line that can be read as a cage
            3+ A1 B1~3/ C1 C2~6x A2 A3~3 B2~1- B3 C4         | Line 5: “1- B3 C4” names a cell that is not in the 3×3 grid.
            3+ 1,2~3/ 3,7~6x 4,6~3 5~1- 8,9                  | Row 1, column 3: this cage’s cells do not all touch.
            0 0 1~2 3 1~2 4 4~0: 3+~1: 3/~2: 6x~3: 3         | Row 3, column 2: cage 4 has no clue.
            AAB~C3B~CDD~A 3+~B 3/~C makes 6~D 1-             | Line 6: “C makes 6” cannot be read as a cage’s clue
            AAB~C3B~CDD~first is 3, second is 3              | Line 4: “first is 3, second is 3” cannot be read
            1 2 3 4~2 3 4 1~3 4 1 2~4 1 2 3                  | No puzzle was found here.
            12 7 3~5 6 1 1 2~9 9~4 4 8 1~3 3 3               | No puzzle was found here.
            size: 4,~cages: 8,~4: 3,~5: 2,                   | No puzzle was found here.
            6+,,~6+,,~6+,,~1,1,~2,2,~3,3,                     | Line 4: a cage number is missing.
            SAVEFILE:1:S~GAME    :4:Solo                     | This is a saved game of “Solo”.
            https://example.org/#/daily/mathrax/2026-03-01   | This link names a chart or a daily
            """)
    void aRefusalNamesThePlaceAndTheCause(String lines, String words) {
        assertThat(Examples.READER.read(lines.replace('~', '\n')))
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(ReadingWords.refusal(refusal)).startsWith(words));
    }

    @Test
    void textPastTheLimitIsRefusedUnread() {
        assertThat(Examples.READER.read(Examples.KEEN + " ".repeat(PuzzleReader.MAX_LENGTH)))
                .isEqualTo(Refusal.of(Refusal.Cause.TOO_LONG).counting(0, PuzzleReader.MAX_LENGTH));
    }
}
