package brassatlas.training;

/**
 * A made-up clue.
 *
 * @param printed as some publisher writes it
 * @param symbols as the network is to read it
 */
record Wording(String printed, String symbols) {
    static Wording ofCage(Dice dice) {
        String number = number(dice, Integer.parseInt(dice.pick("1111111222222233344")));
        return dice.chance(0.2)
                ? new Wording(number, number)
                : signed(dice, number, dice.pick("++++++---******/////?"));
    }

    static Wording ofLongCage(Dice dice) {
        String number = number(dice, 3 + dice.below(4));
        return dice.chance(0.15) ? new Wording(number, number) : signed(dice, number, "*");
    }

    static Wording ofSeal(Dice dice) {
        if (dice.chance(0.2)) {
            String letter = dice.pick("EO");
            return new Wording(letter, letter);
        }
        String sign = dice.pick("+-*/");
        if (sign.equals("-") && dice.chance(0.12)) {
            return signed(dice, "0", sign);
        }
        return signed(dice, number(dice, "+*".contains(sign) && dice.chance(0.6) ? 2 : 1), sign);
    }

    /** Letters, which are no clue. */
    static Wording ofWord(Dice dice) {
        StringBuilder word = new StringBuilder();
        for (int length = 2 + dice.below(5); length > 0; length--) {
            word.append(dice.pick("aacdeefhkmnprstuvwyACFHKMNRW"));
        }
        return new Wording(word.toString(), "");
    }

    private static String number(Dice dice, int figures) {
        StringBuilder number = new StringBuilder(dice.pick(figures == 1 ? "123456789" : "111223456789"));
        while (number.length() < figures) {
            number.append(dice.pick("00123456789"));
        }
        return number.toString();
    }

    private static Wording signed(Dice dice, String number, String sign) {
        String printed = dice.pick(
                switch (sign) {
                    case "-" -> "--−−–—";
                    case "*" -> "××××××xxxX**·";
                    case "/" -> "÷÷÷÷÷//:";
                    default -> sign;
                });
        String gap = dice.chance(0.12) ? " " : "";
        return dice.chance(0.1) && !sign.equals("?")
                ? new Wording(printed + gap + number, sign + number)
                : new Wording(number + gap + printed, number + sign);
    }
}
