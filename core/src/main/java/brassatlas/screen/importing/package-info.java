/** The Open screen: puzzles, progress, backups and claims, told apart by what they hold. */
@NullMarked
package brassatlas.screen.importing;

import org.jspecify.annotations.NullMarked;
