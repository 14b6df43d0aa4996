export const englishArchive = {
  archived: ({ folder }: { folder: string }) =>
    folder ? `Archived in ${folder}.` : "Archived. It had no folder to move.",
};
