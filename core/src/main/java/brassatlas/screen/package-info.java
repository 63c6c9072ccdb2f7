/** Routes, and the ports through which every screen's presenter reaches the platform. */
@NullMarked
package brassatlas.screen;

import org.jspecify.annotations.NullMarked;
