/**
 * Assembles the static site from the assets, the compiled bundles and the published puzzles. Only the build runs it.
 *
 * <p>TeaVM compiles a program into one script and has no code splitting, so a first visit would download every screen.
 * {@link brassatlas.assembler.Splitter} therefore cuts the page's script into pieces that load when they are needed. It
 * reads the very JavaScript that TeaVM writes, which is no promised interface, so the root POM pins TeaVM. After a
 * change of version, run this module's tests and all the browser tests.
 *
 * <p>The split needs {@link brassatlas.assembler.Checks} because it keeps with a piece every name that the piece's code
 * mentions. In strict mode each cast mentions its class, which would draw that class into the first download even where
 * no object of it is ever made, and the calls that check for null add to every piece.
 *
 * <p>Names are what gzip compresses worst, so {@link brassatlas.assembler.Interfaces}, {@link
 * brassatlas.assembler.Initializers}, {@link brassatlas.assembler.Functions}, {@link
 * brassatlas.assembler.NumberedGlobals} and {@link brassatlas.assembler.PieceWriter} each do away with some, and {@link
 * brassatlas.assembler.ShortNames} makes the rest more alike.
 */
@NullMarked
package brassatlas.assembler;

import org.jspecify.annotations.NullMarked;
