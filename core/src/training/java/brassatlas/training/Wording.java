package brassatlas.training;

/**
 * A made-up clue.
 *
 * @param printed as some publisher writes it
 * @param symbols as the network is to read it
 */
record Wording(String printed, String symbols) {
    /** Mostly what a cage could have, but any number at times, so that a misprint is read as it stands. */
    static Wording ofCage(Dice dice) {
        String sign = dice.pick("++++++++-----*******////?");
        String number = dice.chance(0.13)
                ? number(dice, Integer.parseInt(dice.pick("11222233344")))
                : target(dice, sign, 2 + (int) dice.leaning(0, 3.3));
        if (dice.chance(0.18)) {
            return bare(dice.chance(0.5) ? number(dice, 1) : number);
        }
        return signed(dice, number, sign);
    }

    static Wording ofLongCage(Dice dice) {
        String number = dice.chance(0.3) ? number(dice, 3 + dice.below(4)) : target(dice, "*", 5 + dice.below(3));
        return dice.chance(0.15) ? bare(number) : signed(dice, number, "*");
    }

    /** With the signs of a typesetter. */
    Wording inBook() {
        return new Wording(printed.replaceAll("[xX*·]", "×").replaceAll("[/:]", "÷").replace('-', '−'), symbols);
    }

    boolean isBare() {
        return symbols.chars().allMatch(Character::isDigit);
    }

    private static String target(Dice dice, String sign, int cells) {
        int size = Integer.parseInt(dice.pick("466789999"));
        int sum = 0;
        int product = 1;
        for (int cell = 0; cell < cells; cell++) {
            int digit = cell < 2 ? 1 + dice.below(size) : 2 + dice.below(size - 1);
            sum += digit;
            product *= digit;
        }
        return switch (sign) {
            case "-" -> dice.pick("0111112222333445566778");
            case "/" -> dice.pick("12222222333344556789");
            case "+" -> String.valueOf(sum);
            default -> String.valueOf(product);
        };
    }

    private static Wording bare(String text) {
        return new Wording(text, text);
    }

    static Wording ofSeal(Dice dice) {
        if (dice.chance(0.2)) {
            return bare(dice.pick("EO"));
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
                    case "/" -> "÷÷÷÷÷÷÷÷///::";
                    default -> sign;
                });
        String gap = dice.chance(0.12) ? " " : "";
        return dice.chance(0.1) && !sign.equals("?")
                ? new Wording(printed + gap + number, sign + number)
                : new Wording(number + gap + printed, number + sign);
    }
}
