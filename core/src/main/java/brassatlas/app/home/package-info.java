/** Home and the atlas of charts. */
@NullMarked
package brassatlas.app.home;

import org.jspecify.annotations.NullMarked;
