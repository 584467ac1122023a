//! Levels and packs on their way from one data folder to another. Each arrives once, and two that
//! differ are both kept, whatever their names.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::renamed::{self, UNNAMED_LEVEL, UNNAMED_PACK};
use super::{LEVELS, in_order, level_files, names};
use crate::Level;
use crate::campaign::Pack;
use crate::order::{gather, sort_by_key};
use crate::store::{Account, Store, StoreError};
use crate::text::excerpt;

/// The texts of one folder, by their files' names. One that cannot be read has none.
type FolderTexts = BTreeMap<String, Option<String>>;
/// Files to write, each with its text.
type Writes<'a> = Vec<(String, &'a str)>;

impl Store {
    /// The files of every level and pack, by their paths within `levels/`.
    pub(in crate::store) fn level_texts(&mut self) -> BTreeMap<String, String> {
        let packs = in_order(self.storage.folders(LEVELS));
        let mut texts = BTreeMap::new();
        for folder in packs.iter().map(|pack| format!("{LEVELS}/{pack}")).chain([LEVELS.into()]) {
            for file in level_files(&*self.storage, &folder) {
                let name = format!("{folder}/{file}");
                let text = match folder != LEVELS && self.storage.leads_outside(&name) {
                    true => Err(std::io::Error::other("it is a link out of its pack").into()),
                    false => self.storage.read(&name, Level::MAX_BYTES),
                };
                match text.map_err(|cause| self.error(&name, cause)) {
                    Ok(text) => drop(texts.insert(name[LEVELS.len() + 1..].to_owned(), text)),
                    Err(error) => self.tell(format!("a level was left out: {error}")),
                }
            }
        }
        texts
    }

    /// Adds what [`level_texts`](Self::level_texts) gave elsewhere.
    pub(in crate::store) fn add_level_texts(
        &mut self,
        texts: &BTreeMap<String, String>,
        added: &mut Account,
    ) -> Result<(), StoreError> {
        let is_plain = |part: &str| !part.is_empty() && !part.starts_with('.');
        let (mut loose, mut packs) = (Writes::new(), BTreeMap::<_, Writes>::new());
        for (path, text) in texts {
            let fits = |file| Pack::is_level_file(file) && text.len() <= Level::MAX_BYTES;
            match Vec::from_iter(path.split('/'))[..] {
                [file] if fits(file) => loose.push((self.local_name(file), text)),
                [folder, file] if is_plain(folder) && fits(file) => {
                    packs.entry(folder).or_default().push((self.local_name(file), text));
                }
                _ => self.tell(format!("{} was left out: it is no level file", excerpt(path))),
            }
        }
        packs.keys().try_for_each(|folder| self.add_pack(folder, &packs, added))?;
        let mut here = self.files_in(LEVELS);
        for (file, text) in loose {
            if let Some(file) = self.place_for_level(&file, text, &here) {
                self.write_level_text(&file, text)?;
                here.insert(file, Some(text.into()));
                added.levels += 1;
            }
        }
        Ok(())
    }

    /// The file to write a loose level to, unless it is `here` already.
    fn place_for_level(&mut self, file: &str, text: &str, here: &FolderTexts) -> Option<String> {
        let copies = here.iter().filter_map(|(own, own_text)| {
            let order = renamed::order(own_text.as_ref()?, text, UNNAMED_LEVEL)?;
            // Renaming moves the file, but the same text in another file is a copy that someone made.
            let was_renamed = order.is_ne() || text.contains("formerly");
            (was_renamed || names::family(own) == names::family(file)).then_some((order, own))
        });
        if let Some((order, own)) = copies.max() {
            return order.is_lt().then(|| own.clone());
        }
        let free = names::free(file, here.keys());
        if free != file {
            let (file, free) = (excerpt(file), excerpt(&free));
            self.tell(format!("another level here is called {file}, so the new one is {free}"));
        }
        Some(free)
    }

    /// A pack that a failure has cut short is an earlier stage of itself, so a second try completes it.
    fn add_pack(
        &mut self,
        folder: &str,
        arriving: &BTreeMap<&str, Writes>,
        added: &mut Account,
    ) -> Result<(), StoreError> {
        let (wanted, taken) = (self.local_name(folder), self.storage.folders(LEVELS));
        let files = &arriving[folder];
        let lacks = |own: &str, files| lacking(&self.files_in(&format!("{LEVELS}/{own}")), files);
        let is_alike = |own: &str, folder: &str| names::family(own) == names::family(folder);
        let alike = taken.iter().filter(|own| is_alike(own, folder));
        let stages = alike.filter_map(|own| Some((own.clone(), lacks(own, files)?)));
        // The same files under another name were renamed, unless they come under that name too.
        let was_renamed = |own: &&String| {
            level_files(&*self.storage, &format!("{LEVELS}/{own}")).len() == files.len()
                && lacks(own, files).is_some_and(|writes| writes.is_empty())
                && !arriving.iter().any(|it| is_alike(own, it.0) && lacks(own, it.1).is_some())
        };
        let nearest = stages
            .min_by_key(|(own, writes)| (writes.len(), *own != wanted, own.clone()))
            .or_else(|| Some((taken.iter().find(was_renamed)?.clone(), Writes::new())));
        let (home, writes) = nearest.unwrap_or_else(|| {
            let loose = self.storage.list(LEVELS).into_iter();
            let loose = Vec::from_iter(loose.map(|it| it.name[LEVELS.len() + 1..].to_owned()));
            let free = names::free(&wanted, taken.iter().chain(&loose));
            if free != folder {
                let (folder, free) = (excerpt(folder), excerpt(&free));
                self.tell(format!(
                    "the pack {folder} could not have that folder, and is in {free}"
                ));
            }
            (free, lacking(&FolderTexts::new(), files).unwrap_or_default())
        });
        if home != folder {
            added.moved_packs.insert(folder.into(), home.clone());
        }
        for (index, (file, text)) in writes.iter().enumerate() {
            self.write_level_text(&format!("{home}/{file}"), text)?;
            added.packs += usize::from(index == 0);
        }
        Ok(())
    }

    fn files_in(&self, folder: &str) -> FolderTexts {
        let read = |file| self.storage.read(&format!("{folder}/{file}"), Level::MAX_BYTES).ok();
        gather(level_files(&*self.storage, folder).into_iter().map(|it| (it.clone(), read(it))))
    }

    fn local_name(&self, part: &str) -> String {
        let is_usable = self.storage.can_name(part) && !part.contains(char::is_control);
        if is_usable { part.into() } else { names::portable(part) }
    }

    fn write_level_text(&self, path: &str, text: &str) -> Result<(), StoreError> {
        let name = format!("{LEVELS}/{path}");
        // Only a file that has just been read is replaced, never a link that leads nowhere.
        match self.storage.read(&name, Level::MAX_BYTES) {
            Ok(own) if is_renamed(&own, text) => self.write(&name, text),
            _ => self.create(&name, text),
        }
    }
}

fn is_renamed(ours: &str, theirs: &str) -> bool {
    [UNNAMED_LEVEL, UNNAMED_PACK].iter().any(|it| renamed::order(ours, theirs, it).is_some())
}

/// What `ours` lacks of `theirs`, if they are stages of one pack: they agree on each file that both
/// have, and one of them has all the levels of the other.
fn lacking<'a>(ours: &FolderTexts, theirs: &Writes<'a>) -> Option<Writes<'a>> {
    let is_level = |file: &str| !file.eq_ignore_ascii_case(Pack::FILE);
    let (mut writes, mut shared) = (Writes::new(), 0);
    for (file, text) in theirs {
        let is_alike = |own: &&String| names::portable(own) == names::portable(file);
        let Some(own) = ours.keys().filter(is_alike).min_by_key(|own| *own != file) else {
            writes.push((file.clone(), text));
            continue;
        };
        shared += usize::from(is_level(file));
        let unnamed = if is_level(file) { UNNAMED_LEVEL } else { UNNAMED_PACK };
        if renamed::order(ours[own].as_ref()?, text, unnamed)? == Ordering::Less {
            writes.push((own.clone(), text));
        }
    }
    // The pack file comes last, so that it never names a level that is not there.
    sort_by_key(&mut writes, |(file, _)| !is_level(file));
    let our_levels = ours.keys().filter(|file| is_level(file)).count();
    let their_levels = theirs.iter().filter(|(file, _)| is_level(file)).count();
    (shared == our_levels || shared == their_levels).then_some(writes)
}
