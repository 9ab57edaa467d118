// A browser cannot go Back to a page that answered a form, and reloading one sends the form again.
// So in the history such a page stands for the one that the form was on.

if (document.referrer) history.replaceState(null, "", document.referrer + location.hash);
