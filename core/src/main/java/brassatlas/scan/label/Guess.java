package brassatlas.scan.label;

/**
 * One way to read a strip.
 *
 * @param text of {@link Network#SYMBOLS}; empty where nothing is printed
 * @param chance from 0 to 1
 */
public record Guess(String text, double chance) {}
