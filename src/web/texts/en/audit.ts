export const audit = {
  noServer: {
    title: 'An audit needs robotsproof running on a computer',
    why: 'A browser cannot send a crawler’s header, and this copy of the page has no server behind it that can.',
    how: 'With Node.js installed, run this in the project’s folder, and open the address that it prints:',
    installed: 'If the package is installed, `robotsproof serve` does the same.',
    meanwhile: 'Meanwhile, you can paste the site’s file into the editor',
  },
};
